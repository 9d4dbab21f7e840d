import { createHash } from 'node:crypto'
import { expect, it } from 'vitest'
import { makeBot } from '../../../../src-main/ai/bots.ts'
import { SeededChance } from '../../../../src-main/engine/chance.ts'
import { globalization } from '../../../../src-main/games/globalization/index.ts'
import { setupFor } from '../scenario.ts'

const VARIATIONS = ['extended-banking-hours', 'disaster-insurance', 'disaster-relief', 'streamlining']

/** Of every action and event in a game between Random bots, and its last state. */
function digestOf(setup) {
  const game = globalization.rules(setup)
  const bot = makeBot(globalization, setup, 'random')
  const chance = SeededChance.from('pinned')
  const record = []
  const state = game.setup(chance, record)
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const action = bot(game.view(state, seat), chance)
    record.push(action)
    game.apply(state, action, chance, record)
  }
  return createHash('sha256')
    .update(JSON.stringify([record, state]))
    .digest('hex')
    .slice(0, 16)
}

// The digests are those of version 0.1.0. Programs rely on these games, so none may ever change.
it.each([
  [2, [], 'ddd725e89e826ff9'],
  [3, [], '89e97d1c5619d401'],
  [4, [], '56feb49aed92d33c'],
  [4, VARIATIONS, '350089eb9c5293d3'],
  [2, ['struggling-startup', 'knocker-plays-again', 'long-game'], '630b3abba9fa391e'],
])('plays Random’s seeded game of %i with %j as it was released', (players, rules, digest) => {
  expect(digestOf(setupFor(players, rules))).toBe(digest)
})
