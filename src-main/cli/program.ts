import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { Mistake } from '../engine/mistake.ts'
import { dataFolder } from '../platform/data-folder.ts'
import { codeOf, messageOf, traceOf } from '../engine/errors.ts'
import type { Layout } from '../platform/layout.ts'
import { logFile, logPath } from '../platform/log-file.ts'
import { cardsCommand } from './cards.ts'
import { playCommand } from './play.ts'
import { savesCommand } from './saves.ts'
import { scenariosCommand } from './scenarios.ts'
import { scoreCommand } from './score.ts'
import { serveCommand } from './serve.ts'
import { simulateCommand } from './simulate.ts'

export function worldstageProgram(layout: Layout): Command {
  const program = new Command('worldstage')
    .description(manifest.description)
    .version(manifest.version)
    .option('--data <dir>', 'the folder for saves, settings and the log (or set WORLDSTAGE_DATA)')
    .helpCommand(true)
    .addCommand(playCommand(layout), { isDefault: true })
    .addCommand(serveCommand(layout))
    .addCommand(simulateCommand(layout.workerUrl))
    .addCommand(scenariosCommand())
    .addCommand(cardsCommand())
    .addCommand(scoreCommand())
    .addCommand(savesCommand(layout.workerUrl))
  throwInsteadOfExiting(program)
  return program
}

/** A command that is added ready-made inherits no settings, so each gets its own. */
function throwInsteadOfExiting(command: Command): void {
  command
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp({ showGlobalOptions: true })
  command.commands.forEach(throwInsteadOfExiting)
}

/** Runs one command. A mistake ends in one line and status 2, and a fault of ours in one line and status 1. */
export async function runProgram(program: Command, args: string[]): Promise<void> {
  process.stdout.on('error', forgiveClosedPipe)
  process.stderr.on('error', forgiveClosedPipe)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) {
      // Help and the version are thrown too, once they are printed. A missing subcommand gets help as its answer.
      if (error.code === 'commander.help' && error.exitCode !== 0) process.exitCode = 2
      else if (error.exitCode !== 0) fail(2, error.message.replace(/^error: /, ''))
    } else if (error instanceof Mistake) {
      fail(2, error.message)
    } else {
      const dataDir = dataFolder(program.opts<{ data?: string }>().data)
      logFile(dataDir)(traceOf(error))
      fail(1, `${messageOf(error)} (details are in ${logPath(dataDir)})`)
    }
  }
}

/** A reader such as `head` may leave once it has what it wants. */
function forgiveClosedPipe(error: Error): void {
  if (codeOf(error) === 'EPIPE') return
  fail(1, `The output cannot be written: ${error.message}`)
  process.exit()
}

function fail(status: number, message: string): void {
  console.error(`worldstage: ${message.replace(/\s*[\r\n]\s*/g, ' ')}`)
  process.exitCode = status
}
