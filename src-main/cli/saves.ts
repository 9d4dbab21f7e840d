import { Command } from 'commander'
import { threadThinkers } from '../ai/thinkers.ts'
import { isScenario, saveFiles } from '../api/files.ts'
import { Mistake } from '../engine/mistake.ts'
import { counted } from '../engine/words.ts'
import { upgradesOf } from '../games/index.ts'
import { Host } from '../host/host.ts'
import { careerId } from '../host/library/career-file.ts'
import type { Health } from '../host/messages/library.ts'
import { dataFolder } from '../platform/data-folder.ts'
import { logFile } from '../platform/log-file.ts'
import { openSaves } from '../saves/saves.ts'
import { career } from './career.ts'
import { readBytes, writeNewFile } from './files.ts'
import { printable, table, type Output } from './table.ts'

type Subcommand = (host: Host, ...args: string[]) => Output | Promise<Output>

export function savesCommand(workerUrl: URL): Command {
  const saves = new Command('saves').description('list, export, import, verify and repair saved games')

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
  add('career [name]', 'list everyone who has finished a game, or show the record of one', career)
  add(
    'export <id> <file>',
    'write a game, a campaign or with the id "career" the career to a new .worldstage file',
    exportTo,
  )
  add(
    'import <file>',
    'add the game, campaign or career in a .worldstage file; nothing is overwritten',
    importFrom,
  )
  add(
    'verify',
    'open every game, campaign and entry of the career, and exit with 1 if one is damaged',
    verify,
  )
  add('repair <id>', 'mend a damaged game, campaign or career; what it replaces is kept aside', repair)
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
  const bytes = await readBytes(file, saveFiles)
  if (await isScenario(bytes))
    throw new Mistake(
      `${file} looks like a scenario, which is no saved game until it is begun. Open it with "worldstage FILE", or import it in the app.`,
    )
  const imported = await transfers.importFile(bytes)
  return {
    json: imported,
    text:
      imported.added !== undefined
        ? `Added ${counted(imported.added, 'game')} to the career`
        : `Imported the ${imported.kind} "${printable(imported.name)}" as ${imported.id}`,
  }
}

async function verify({ library, campaigns, careers, backups }: Host): Promise<Output> {
  const games = []
  for (const { id, name } of library.list()) games.push({ id, name, ...(await library.examine(id)) })
  const series = campaigns.list().map(({ id }) => ({ id, ...campaigns.examine(id) }))
  const found = {
    checked: games.length,
    damaged: games
      .filter(({ damaged }) => damaged)
      .map(({ id, name, checkpoint, repair, lostRounds }) => ({ id, name, checkpoint, repair, lostRounds })),
    impossible: games.flatMap(({ id, name, impossible }) => (impossible ? { id, name, ...impossible } : [])),
    checkedCampaigns: series.length,
    damagedCampaigns: series.filter(({ damaged }) => damaged).map(({ id, repair }) => ({ id, repair })),
    damagedCareer: await careers.damaged(),
    damagedSettings: library.damagedSettings(),
    setAside: backups.recovery()?.setAside ?? null,
  }
  const faults = [
    ...found.damaged.map((game) => `${game.id} "${printable(game.name)}" is damaged.${adviceFor(game)}`),
    ...found.impossible.map(({ id, name, round, cause }) =>
      printable(`${id} "${name}" holds a position in round ${round} that no game can reach. ${cause}`),
    ),
    ...found.damagedCampaigns.map(
      ({ id, repair }) => `The campaign ${id} is damaged.${repair ? ` ${howToRepair(id)}` : ''}`,
    ),
    ...found.damagedCareer.map((id) =>
      printable(`The career's entry ${id} is damaged. ${howToRepair(careerId)}`),
    ),
    ...found.damagedSettings.map((key) => `The setting "${printable(key)}" is damaged, and counts as unset.`),
  ]
  if (faults.length > 0 || found.setAside) process.exitCode = 1
  const total = `${games.length + series.length} checked, ${faults.length - found.impossible.length} damaged`
  return { json: found, text: [...faults, total].join('\n') }
}

const howToRepair = (id: string) => `To mend it, run: worldstage saves repair ${id}`

function adviceFor(game: { id: string } & Pick<Health, 'checkpoint' | 'repair' | 'lostRounds'>): string {
  const { id, checkpoint, repair, lostRounds } = game
  return [
    lostRounds.length > 0 ? ` The replay of round ${lostRounds.join(', ')} is lost.` : '',
    repair === 'earlier' ? ` It can go back to its last sound move, in round ${String(checkpoint)}.` : '',
    checkpoint === null ? '' : ' Its standing orders and turn plans are lost.',
    repair ? ` ${howToRepair(id)}` : '',
  ].join('')
}

async function repair({ library, campaigns, careers }: Host, id: string): Promise<Output> {
  if (id === careerId) {
    const { lost } = await careers.repair()
    const loss = lost > 0 ? `, less ${counted(lost, 'game')} that no save or backup holds` : ''
    return { json: { id, lost }, text: `Mended the career${loss}` }
  }
  if (campaigns.has(id)) campaigns.repair(id)
  else await library.repair(id)
  return { json: { id }, text: `Mended ${id}` }
}

function warnOfRecovery({ backups }: Host): void {
  const recovery = backups.recovery()
  if (!recovery) return
  const loss = recovery.missing
    ? 'The database was missing or empty.'
    : `A damaged database was set aside in ${recovery.setAside}.`
  const advice = recovery.backup ? 'Open the app to restore the newest backup.' : 'There is no backup.'
  console.error(`worldstage: ${loss} ${advice}`)
}
