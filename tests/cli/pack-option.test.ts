import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import buildOnce from '../support/build-once.ts'
import { expectMistake, worldstage } from '../support/command.ts'
import { scratchFolder } from '../support/scratch.ts'

const cards = ['cards', '--game', 'globalization']
const exported = () => worldstage(...cards, '--csv').stdout

beforeAll(buildOnce)

function fileOf(content) {
  const file = join(scratchFolder(), 'file')
  writeFileSync(file, content)
  return file
}

const json = (...args) => JSON.parse(worldstage(...args, '--json').stdout)

describe('--pack', () => {
  it('loads an exported pack once it is edited', () => {
    const pack = fileOf(
      exported().replace('Loco Motors,North America,Manufacturing,3', 'Acme,North America,Manufacturing,6'),
    )
    expect(json(...cards, '--pack', pack).companies[1]).toMatchObject({ name: 'Acme', value: 60 })
    expect(json('score', fileOf('{"companies": ["Acme"]}'), '--pack', pack).netWorth).toBe(60)
  })

  it('is played by simulate', () => {
    const run = [
      'simulate',
      '--game',
      'globalization',
      '--bots',
      'random,random',
      '--games',
      '2',
      '--jobs',
      '1',
    ]
    const ruinous = fileOf(exported().replace(/,\d+,\d+,\d+,(?=[A-Z])/g, ',0,200,0,'))
    expect(json(...run, '--pack', ruinous).actions).not.toBe(json(...run).actions)
  })

  it('names every fault', () => {
    const run = worldstage(...cards, '--pack', fileOf(exported().replace(',2,2,10,4,', ',9,2,ten,4,')))
    expectMistake(
      run,
      'Row 2, column rank: Found "9"; expected a whole number from 1 to 6. Row 2, column expense',
    )
  })

  it('refuses a file past 1 MB, and a game that takes no pack', () => {
    const large = fileOf(exported().padEnd(2_000_000))
    expectMistake(worldstage(...cards, '--pack', large), 'larger than 1 MB')
    expectMistake(worldstage('cards', '--game', 'global-resolution', '--pack', large), 'takes no card pack')
  })
})
