import { Command } from 'commander'
import { closest } from 'fastest-levenshtein'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { saveFiles } from '../api/files.ts'
import { Mistake } from '../engine/mistake.ts'
import { dataFolder } from '../platform/data-folder.ts'
import type { Layout } from '../platform/layout.ts'
import { readBytes } from './files.ts'
import { serve, withServeOptions, type ServeOptions } from './serve.ts'
import { playInWindow } from './window.ts'

interface PlayOptions extends ServeOptions {
  browser?: boolean
}

export function playCommand(layout: Layout): Command {
  return withServeOptions(new Command('play'))
    .description('open the game, in a window if there can be one (the default)')
    .argument('[file]', 'an exported game or campaign, or a scenario, to open')
    .option('--browser', 'play in a browser instead')
    .allowExcessArguments()
    .action(async (_file, _options, command: Command) => {
      const file = await namedFile(command)
      const options = command.optsWithGlobals<PlayOptions>()
      const wantsWindow = !options.browser && options.port === undefined && options.open
      const obstacle = wantsWindow
        ? await playInWindow(layout.root, dataFolder(options.data), file)
        : 'No window is wanted'
      if (obstacle === null) return
      console.error(`${obstacle}, so the game is served to your browser.`)
      await serve(layout, options, file)
    })
}

/** As the default command, this one is handed any word that names no other: a file, or a slip. */
async function namedFile({ args: [word, ...others], parent }: Command): Promise<string | undefined> {
  if (word === undefined) return undefined
  if (parent?.args[0] === word && !/[./\\]/.test(word) && !existsSync(word)) {
    const names = parent.commands.map((command) => command.name())
    throw new Mistake(
      `There is no command "${word}". The nearest is "${closest(word, names)}"; --help lists all.`,
    )
  }
  if (others.length > 0) throw new Mistake('Name one file at a time, in quotes if its name has a space.')
  // What cannot even be read is refused here, before a window opens.
  await readBytes(word, saveFiles)
  return resolve(word)
}
