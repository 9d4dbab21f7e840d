import { fileURLToPath } from 'node:url'

/** Where the parts of a build are. */
export interface Layout {
  preload: string
  pageDir: string
  workerUrl: URL
  icon: string
  /** The folder with package.json. */
  root: string
}

/** Takes an entry's own address, because the bundler moves shared code such as this elsewhere. */
export function layoutAround(entryUrl: string): Layout {
  const path = (relative: string) => fileURLToPath(new URL(relative, entryUrl))
  // A packaged app keeps beside its archive what a thread or the system's own toolkit has to read.
  const unpacked = (relative: string) =>
    new URL(relative, entryUrl.replace('/app.asar/', '/app.asar.unpacked/'))
  return {
    preload: path('../preload/index.cjs'),
    pageDir: path('../renderer'),
    workerUrl: unpacked('worker.mjs'),
    icon: fileURLToPath(unpacked('../../resources/icon.png')),
    root: path('../..'),
  }
}
