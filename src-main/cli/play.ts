import { Command } from 'commander'
import { closest } from 'fastest-levenshtein'
import { spawn } from 'node:child_process'
import { Mistake } from '../engine/mistake.ts'
import { dataFolder } from '../platform/data-folder.ts'
import type { Layout } from '../platform/layout.ts'
import { fetchRuntime, installedRuntime } from './electron-runtime.ts'
import { serve, withServeOptions, type ServeOptions } from './serve.ts'
import { hasDisplay, stopSignals } from './session.ts'

interface PlayOptions extends ServeOptions {
  browser?: boolean
}

export function playCommand(layout: Layout): Command {
  return withServeOptions(new Command('play'))
    .description('open the game, in a window if there can be one (the default)')
    .option('--browser', 'play in a browser instead')
    .allowExcessArguments()
    .action(async (_options, command: Command) => {
      refuseUnknownCommand(command)
      const options = command.optsWithGlobals<PlayOptions>()
      const obstacle = await playInWindow(layout.root, options)
      if (obstacle === null) return
      console.error(`${obstacle}, so the game is served to your browser.`)
      await serve(layout, options)
    })
}

/** As the default command, this one is handed any word that names no other. */
function refuseUnknownCommand({ args: [word], parent }: Command): void {
  if (word === undefined) return
  const names = parent?.commands.map((command) => command.name()) ?? []
  throw new Mistake(
    `There is no command "${word}". The nearest is "${closest(word, names)}"; --help lists all.`,
  )
}

/** Waits for the window to close. Gives the reason if there can be none. */
async function playInWindow(root: string, options: PlayOptions): Promise<string | null> {
  if (options.browser || options.port !== undefined || !options.open) return 'No window is wanted'
  if (!hasDisplay()) return 'There is no display'
  const runtime = installedRuntime(root) ?? fetchRuntime(root)
  if (runtime === null) return 'Electron is not to be had here'
  return (await runElectron(runtime, root, dataFolder(options.data))) ? null : 'The window failed'
}

/** True if it ended as it should: closed by the player, or stopped from here. */
function runElectron(runtime: string, root: string, dataDir: string): Promise<boolean> {
  // An editor's terminal may pass on ELECTRON_RUN_AS_NODE, which would start the app as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined, WORLDSTAGE_DATA: dataDir }
  const electron = spawn(runtime, [root], { env, stdio: 'inherit' })
  for (const signal of stopSignals) process.on(signal, () => electron.kill())
  return new Promise((resolve) => {
    electron.on('error', () => resolve(false))
    electron.on('exit', (status) => resolve(status === 0 || electron.killed))
  })
}
