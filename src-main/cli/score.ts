import { readFile } from 'node:fs/promises'
import Table from 'cli-table3'
import { Command } from 'commander'
import { Mistake } from '../engine/mistake.ts'
import { money } from '../games/globalization/figures.ts'
import { netWorth, netWorthLines } from '../games/globalization/net-worth.ts'
import { readPosition } from '../games/globalization/position.ts'
import { rulesetOf } from '../games/globalization/ruleset.ts'
import { codeOf, messageOf } from '../platform/errors.ts'

interface Score {
  netWorth: number
  lines: { label: string; amount: number }[]
}

const EXAMPLE = `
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
    .option('--json', 'print the score as JSON')
    .addHelpText('after', EXAMPLE)
    .action(async (file: string, options: { json?: boolean }) => {
      const score = scoreOf(await readJson(file))
      console.log(options.json ? JSON.stringify(score) : scoreTable(score))
    })
}

function scoreOf(position: unknown): Score {
  const ruleset = rulesetOf({ sides: [], rules: [] })
  const holdings = readPosition(ruleset, position)
  const lines = netWorthLines(ruleset, holdings).map(({ label, amount }) => ({ label, amount }))
  return { netWorth: netWorth(ruleset, holdings), lines }
}

function scoreTable(score: Score): string {
  const table = new Table({
    head: ['Net worth', money(score.netWorth)],
    colAligns: ['left', 'right'],
    style: { head: [], border: [], compact: true },
  })
  table.push(...score.lines.map(({ label, amount }) => [label, money(amount)]))
  return table.toString()
}

async function readJson(file: string): Promise<unknown> {
  const text = decode(await readBytes(file))
  if (text.trim() === '') throw new Mistake(`${file} is empty.`)
  try {
    return JSON.parse(text.trim())
  } catch (error) {
    throw new Mistake(`${file} is not valid JSON: ${messageOf(error)}`)
  }
}

async function readBytes(file: string): Promise<Uint8Array> {
  try {
    return await readFile(file)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') throw new Mistake(`There is no file ${file}.`)
    if (codeOf(error) === 'EISDIR') throw new Mistake(`${file} is a folder, not a file.`)
    throw new Mistake(`${file} cannot be read: ${messageOf(error)}`)
  }
}

/** JSON starts with a plain character, so a zero byte shows UTF-16 even without a mark. The decoder drops the mark. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes)
  return new TextDecoder(first === 0xff || second === 0 ? 'utf-16le' : 'utf-8').decode(bytes)
}
