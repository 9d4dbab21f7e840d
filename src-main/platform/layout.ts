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
  return {
    preload: path('../preload/index.cjs'),
    pageDir: path('../renderer'),
    // A packaged app keeps beside its archive what a thread has to read.
    workerUrl: new URL('worker.mjs', entryUrl.replace('/app.asar/', '/app.asar.unpacked/')),
    icon: path('../../resources/icon.png'),
    root: path('../..'),
  }
}
