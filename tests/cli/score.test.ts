import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { scoreCommand } from '../../src-main/cli/score.ts'
import { Mistake } from '../../src-main/engine/mistake.ts'
import { scratchFolder } from '../support/scratch.ts'

async function run(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  try {
    await scoreCommand().parseAsync(args, { from: 'user' })
    return log.mock.calls.join('\n')
  } finally {
    log.mockRestore()
  }
}

function fileOf(content) {
  const file = join(scratchFolder(), 'position.json')
  writeFileSync(
    file,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  )
  return file
}

const score = async (content) => JSON.parse(await run(fileOf(content), '--json'))

async function expectMistake(attempt, cause) {
  await expect(attempt).rejects.toThrow(Mistake)
  await expect(attempt).rejects.toThrow(cause)
}

const position = {
  companies: ['Loco Motors', 'Kung Pow Cotton'],
  public: ['Raj to Riches'],
  offices: ['North America', 'China'],
  factories: 1,
  cash: 25,
  debt: 5,
  perceivedValue: ['Trade Secret'],
  knocked: true,
}
const text = JSON.stringify(position, null, 2)

describe('score', () => {
  it('gives net worth line by line', async () => {
    expect(await score(position)).toEqual({
      netWorth: 510,
      lines: [
        { label: 'Cash', amount: 25 },
        { label: 'Companies', amount: 60 },
        { label: 'Offices', amount: 20 },
        { label: 'Factories', amount: 10 },
        { label: 'Power of Production', amount: 100 },
        { label: 'Trade Secret card', amount: 100 },
        { label: 'Consistent Portfolio ($30M × 3)', amount: 100 },
        { label: 'Knocking bonus', amount: 100 },
        { label: 'Debt', amount: -5 },
      ],
    })
  })

  it('prints a table without --json', async () => {
    const table = await run(fileOf(position))
    expect(table).toMatch(/Net worth\W+\$510M/)
    expect(table).toMatch(/Power of Production\W+\$100M/)
  })

  it('needs no key', async () => {
    expect(await score({})).toEqual({ netWorth: 0, lines: [] })
  })

  it.each([
    ['a UTF-8 mark', `\uFEFF${text}`],
    ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(text, 'utf16le')],
    ['lower case', text.toLowerCase()],
    ['stray spaces', text.replace('Loco Motors', ' LOCO \u00A0Motors ').replace('"cash"', '" Cash "')],
    ['a figure in quotes', { ...position, cash: ' 25' }],
  ])('forgives %s', async (_, content) => {
    expect((await score(content)).netWorth).toBe(510)
  })

  it('forgives a curly apostrophe, a missing "The" and the rulebook’s "Price Gauging"', async () => {
    const companies = ['G’Day Media', 'Great Bank of China', 'Ural Set Savings']
    // 70 in companies, and 100 each for Market Share, a Local Monopoly and the card.
    expect((await score({ companies, perceivedValue: ['price gauging'] })).netWorth).toBe(370)
  })

  it.each([
    [{ companies: ['Loco Moters'] }, 'There is no company "Loco Moters". Did you mean "Loco Motors"?'],
    [{ public: ['Hammond'] }, 'Did you mean "Hammond Swiss Bank"?'],
    [{ offices: ['Europa'] }, 'There is no region "Europa". Did you mean "Europe"?'],
    [{ perceivedValue: ['Sinergy'] }, 'Did you mean "Synergy"?'],
    [{ factory: 1 }, 'There is no key "factory". Did you mean "factories"?'],
    [{ cash: 1, Cash: 2 }, '"cash" is given twice.'],
    [{ companies: ['Babyloans', 'babyloans'] }, 'Babyloans is listed twice under "companies".'],
    [{ offices: ['China', 'China'] }, 'China is listed twice under "offices".'],
    [{ companies: ['Babyloans'], public: ['Babyloans'] }, 'Babyloans cannot be both owned and public.'],
    [{ companies: ['Babyloans'], factories: 2 }, 'each needs its own company'],
    [{ perceivedValue: ['Patent', 'Patent', 'Patent'] }, 'the game has only 2'],
    [{ cash: -1 }, '"cash" must be a whole number of $M, 0 or more, not -1.'],
    [{ debt: 1.5 }, '"debt" must be a whole number'],
    [{ offices: 3 }, '"offices" must be a list of names, not 3.'],
    [{ knocked: 'maybe' }, '"knocked" must be true or false'],
    [[], 'A position is a JSON object'],
    ['{"cash": ', 'is not valid JSON'],
    [' ', 'is empty'],
  ])('refuses %j', async (content, cause) => {
    await expectMistake(score(content), cause)
  })

  it('names a file that it cannot read', async () => {
    await expectMistake(run(join(scratchFolder(), 'missing.json')), /There is no file .*missing\.json/)
    await expectMistake(run(scratchFolder()), 'is a folder')
  })
})
