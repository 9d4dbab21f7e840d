import { app } from 'electron'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

type Opener = (path: string) => void

/**
 * Hears of each file that the system opens with the app. Must be called before the app is ready, since
 * macOS may name one by then. Files wait until the returned function is given a way to open them.
 */
export function listenForFiles(): (open: Opener) => void {
  const waiting = filesAmong(process.argv, process.cwd())
  let take: Opener = (path) => waiting.push(path)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    take(path)
  })
  app.on('second-instance', (_event, argv, folder) => {
    for (const path of filesAmong(argv, folder)) take(path)
  })
  return (open) => {
    take = open
    for (const path of waiting) open(path)
  }
}

/** Chromium adds switches and moves them about, but keeps the other words in order. Linux may give a URL. */
function filesAmong(argv: readonly string[], folder: string): string[] {
  const words = argv.slice(1).filter((word) => word !== '' && !word.startsWith('-'))
  // A bare runtime is handed the app's folder first.
  return words.slice(process.defaultApp ? 1 : 0).map((word) => resolve(folder, pathOf(word)))
}

function pathOf(word: string): string {
  try {
    return fileURLToPath(word)
  } catch {
    return word
  }
}
