import { Command } from 'commander'
import { threadThinkers } from '../ai/thinkers.ts'
import { saveFiles } from '../api/files.ts'
import { upgradesOf } from '../games/index.ts'
import { Host } from '../host/host.ts'
import { dataFolder } from '../platform/data-folder.ts'
import { logFile } from '../platform/log-file.ts'
import { openSaves } from '../saves/saves.ts'
import { readBytes, writeNewFile } from './files.ts'
import { table } from './table.ts'

/** What a subcommand found, for programs and for people. */
interface Output {
  json: unknown
  text: string
}

type Subcommand = (host: Host, ...args: string[]) => Output | Promise<Output>

export function savesCommand(workerUrl: URL): Command {
  const saves = new Command('saves').description('list, export, import and verify saved games')

  function add(usage: string, description: string, run: Subcommand): void {
    const command = saves.command(usage).description(description).option('--json', 'print the result as JSON')
    command.action(async () => {
      const options = command.optsWithGlobals<{ data?: string; json?: boolean }>()
      const dataDir = dataFolder(options.data)
      const host = new Host(openSaves(dataDir, upgradesOf), threadThinkers(workerUrl), logFile(dataDir))
      try {
        warnOfRecovery(host)
        const { json, text } = await run(host, ...command.args)
        console.log(options.json ? JSON.stringify(json) : text)
      } finally {
        await host.close()
      }
    })
  }

  add('list', 'list the saved games, latest first', list)
  add('export <id> <file>', 'write a game or a campaign to a new .worldstage file', exportTo)
  add('import <file>', 'add the game or campaign in a .worldstage file; nothing is overwritten', importFrom)
  add('verify', 'open every saved game, and exit with 1 if one is damaged', verify)
  return saves
}

function list({ library }: Host): Output {
  const slots = library
    .list()
    .map(({ id, name, game, round, finished, campaign }) => ({ id, name, game, round, finished, campaign }))
  const head = ['Id', 'Name', 'Game', 'Round', 'Finished', 'Campaign']
  const rows = slots.map(({ id, name, game, round, finished, campaign }) => {
    return [id, printable(name), printable(game), round, finished ? 'yes' : 'no', campaign ?? '']
  })
  return { json: slots, text: slots.length > 0 ? table({ head }, rows) : 'There are no saved games yet.' }
}

async function exportTo({ transfers }: Host, id: string, file: string): Promise<Output> {
  await writeNewFile(file, (await transfers.exportFile(id)).bytes)
  return { json: { id, file }, text: `Exported to ${file}` }
}

async function importFrom({ transfers }: Host, file: string): Promise<Output> {
  const imported = await transfers.importFile(await readBytes(file, saveFiles))
  return {
    json: imported,
    text: `Imported the ${imported.kind} "${printable(imported.name)}" as ${imported.id}`,
  }
}

function verify({ library, maintenance }: Host): Output {
  const slots = library.list().map(({ id, name }) => ({ id, name, ...library.examine(id) }))
  const damaged = slots.filter((slot) => slot.damaged)
  const setAside = maintenance.recovery()?.setAside ?? null
  if (damaged.length > 0 || setAside) process.exitCode = 1
  const lines = damaged.map(({ id, name, checkpoint }) => {
    const advice = checkpoint === null ? '' : ` The app can take it back to round ${checkpoint}.`
    return `${id} "${printable(name)}" is damaged.${advice}`
  })
  return {
    json: {
      checked: slots.length,
      damaged: damaged.map(({ id, name, checkpoint }) => ({ id, name, checkpoint })),
      setAside,
    },
    text: [...lines, `${slots.length} checked, ${damaged.length} damaged`].join('\n'),
  }
}

function warnOfRecovery({ maintenance }: Host): void {
  const recovery = maintenance.recovery()
  if (!recovery) return
  const advice = recovery.backup ? 'Open the app to restore the newest backup.' : 'There is no backup.'
  console.error(`worldstage: A damaged database was set aside in ${recovery.setAside}. ${advice}`)
}

/** A name must not be able to send commands to the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD')
}
