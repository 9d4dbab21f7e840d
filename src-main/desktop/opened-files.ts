import { app } from 'electron'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { saveFiles } from '../api/files.ts'

type Opener = (path: string) => void

/**
 * Hears of each file that the system opens with the app. Must be called before the app is ready, since
 * macOS may name one by then. Files wait until the returned function is given a way to open them.
 */
export function listenForFiles(): (open: Opener) => void {
  const waiting = savesAmong(process.argv, process.cwd())
  let take: Opener = (path) => waiting.push(path)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    take(path)
  })
  app.on('second-instance', (_event, argv, folder) => {
    for (const path of savesAmong(argv, folder)) take(path)
  })
  return (open) => {
    take = open
    for (const path of waiting) open(path)
  }
}

/** Chromium adds switches and changes the order, so a file is known by its name. Linux may give a URL. */
function savesAmong(argv: readonly string[], folder: string): string[] {
  return argv
    .slice(1)
    .filter((word) => !word.startsWith('-') && word.toLowerCase().endsWith(`.${saveFiles.extension}`))
    .map((word) => resolve(folder, pathOf(word)))
}

function pathOf(word: string): string {
  try {
    return fileURLToPath(word)
  } catch {
    return word
  }
}
