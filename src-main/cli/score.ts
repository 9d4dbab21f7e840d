import { Command } from 'commander'
import { Mistake } from '../engine/mistake.ts'
import { money } from '../games/globalization/content/figures.ts'
import { globalization } from '../games/globalization/index.ts'
import { netWorth, netWorthLines } from '../games/globalization/model/net-worth.ts'
import { readPosition } from '../games/globalization/stored/position.ts'
import { rulesetOf } from '../games/globalization/rules/ruleset-of.ts'
import type { Ruleset } from '../games/globalization/model/ruleset.ts'
import { messageOf } from '../engine/errors.ts'
import { readText } from './files.ts'
import { packFrom, packOption } from './pack-option.ts'
import { figuresTable } from './table.ts'

interface Score {
  netWorth: number
  lines: { label: string; amount: number }[]
}

const positionFiles = { largest: 1024 * 1024, tooLarge: 'It is larger than 1 MB, which no position is.' }

const example = `
The file holds one player's position as JSON. Every key is optional, and money is in $M:
  {
    "companies": ["Loco Motors", "Kung Pow Cotton"],
    "public": ["Raj to Riches"],
    "offices": ["North America", "China"],
    "factories": 1,
    "cash": 25,
    "debt": 0,
    "perceivedValue": ["Trade Secret"],
    "knocked": false
  }`

export function scoreCommand(): Command {
  return new Command('score')
    .description('work out the net worth of a Globalization position')
    .argument('<file>', 'the position, as JSON')
    .addOption(packOption())
    .option('--json', 'print the score as JSON')
    .addHelpText('after', example)
    .action(async (file: string, options: { pack?: string; json?: boolean }) => {
      const ruleset = rulesetOf({ sides: [], rules: [], ...(await packFrom(globalization, options.pack)) })
      const score = scoreOf(ruleset, await readJson(file))
      console.log(options.json ? JSON.stringify(score) : scoreTable(score))
    })
}

function scoreOf(ruleset: Ruleset, position: unknown): Score {
  const holdings = readPosition(ruleset, position)
  const lines = netWorthLines(ruleset, holdings).map(({ label, amount }) => ({ label, amount }))
  return { netWorth: netWorth(ruleset, holdings), lines }
}

function scoreTable(score: Score): string {
  const rows = score.lines.map(({ label, amount }) => [label, money(amount)])
  return figuresTable(['Net worth', money(score.netWorth)], rows)
}

async function readJson(file: string): Promise<unknown> {
  const text = await readText(file, positionFiles)
  if (text.trim() === '') throw new Mistake(`${file} is empty.`)
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    throw new Mistake(`${file} is not valid JSON: ${messageOf(error)}`)
  }
}
