import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { expectMistake, worldstage } from '../support/command.ts'
import { asFile, sampleScenario } from '../support/sample-scenario.ts'
import { scratchFolder } from '../support/scratch.ts'

function simulateFile(scenario) {
  const file = join(scratchFolder(), 'mine.json')
  writeFileSync(file, asFile(scenario))
  return worldstage(
    'simulate',
    '--scenario',
    file,
    '--bots',
    'normal',
    '--games',
    '3',
    '--jobs',
    '1',
    '--json',
  )
}

test('scenarios lists each with its game', () => {
  const [first] = JSON.parse(worldstage('scenarios', '--json').stdout)
  expect(first).toEqual({
    id: 'the-gulf-war',
    game: 'global-resolution',
    name: 'The Gulf War',
    puzzle: false,
  })
})

test('simulate gives the share of games that earn at least each medal, with the player’s bot first', () => {
  expect(JSON.parse(simulateFile(sampleScenario()).stdout)).toMatchObject({
    games: 3,
    bots: [
      { bot: 'normal', winShare: 1 },
      { bot: 'normal:green', winShare: 0 },
    ],
    medals: { bronze: 1, silver: 1, gold: 0 },
  })
})

test('simulate names the field at fault in a file', () => {
  expectMistake(simulateFile(sampleScenario({ goals: {} })), 'mine.json cannot be used. goals.bronze: ')
})

test('a scenario’s game that reaches its last round is finished, with no knock', () => {
  const goal = { text: 'Be rich', needs: [{ measure: 'score', atLeast: 1 }] }
  const short = sampleScenario({
    game: 'globalization',
    seats: [{ side: 'purple' }, { side: 'green', bot: 'easy' }],
    length: { rounds: 1, target: 5000 },
    position: undefined,
    goals: { bronze: goal, silver: goal, gold: goal },
  })
  expect(JSON.parse(simulateFile(short).stdout)).toMatchObject({ games: 3, finished: 3 })
})
