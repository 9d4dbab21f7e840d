import { Command, Option } from 'commander'
import { existsSync } from 'node:fs'
import { scenarioFiles } from '../api/files.ts'
import { Mistake } from '../engine/mistake.ts'
import type { Scenario } from '../engine/scenario.ts'
import { campaignScenario, campaignScenarios, readScenario } from '../games/scenarios.ts'
import { readText } from './files.ts'
import { table } from './table.ts'

export function scenariosCommand(): Command {
  return new Command('scenarios')
    .description('list the scenarios of the solo campaigns')
    .option('--json', 'print the list as JSON')
    .addOption(
      new Option('--show <id|file>', 'print one as a file to edit, or check a file of your own').conflicts(
        'json',
      ),
    )
    .action(async ({ json, show }: { json?: boolean; show?: string }) => {
      console.log(show === undefined ? list(json) : fileOf(await scenarioNamed(show)))
    })
}

/** By its id in a campaign, or else the path of its file. */
export async function scenarioNamed(name: string): Promise<Scenario> {
  const known = campaignScenario(name)
  if (known) return known
  if (!existsSync(name))
    throw new Mistake(`There is no scenario or file "${name}". Run "worldstage scenarios" for the list.`)
  const text = await readText(name, scenarioFiles)
  try {
    return readScenario(text)
  } catch (error) {
    throw error instanceof Mistake ? new Mistake(`${name} cannot be used. ${error.message}`) : error
  }
}

function list(asJson = false): string {
  const rows = campaignScenarios().map(({ id, game, name, puzzle }) => ({
    id,
    game,
    name,
    puzzle: Boolean(puzzle),
  }))
  if (asJson) return JSON.stringify(rows)
  return table(
    { head: ['Id', 'Game', 'Name', 'Puzzle'] },
    rows.map(({ id, game, name, puzzle }) => [id, game, name, puzzle ? 'yes' : '']),
  )
}

function fileOf(scenario: Scenario): string {
  return JSON.stringify({ ...scenario, id: undefined }, null, 2)
}
