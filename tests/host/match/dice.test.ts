import { describe, expect, it } from 'vitest'
import { playBatch } from '../../../src-main/ai/arena.ts'
import { gameModule } from '../../../src-main/games/index.ts'
import { recordOf } from '../../../src-main/host/library/arena-record.ts'
import { verifyGame } from '../../../src-main/host/library/verify-game.ts'
import { wereRolled } from '../../../src-main/host/match/dice.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { replayRound } from '../../../src-main/host/match/redo.ts'
import { testHost } from '../../support/test-host.ts'

describe('saved keyed dice', () => {
  it.each([
    ['global-resolution', ['short-game']],
    ['globalization', []],
  ])('store a duplicate game of %s, which replays from each checkpoint', (game, rules) => {
    const tournament = {
      game,
      rules,
      bots: ['normal', 'easy'],
      seed: 'k',
      effort: 0,
      duplicate: true,
      record: true,
    }
    const [played] = playBatch(gameModule(game), { ...tournament, first: 0, count: 1 })
    const { slots } = testHost().saves
    const record = slots.record(slots.add(recordOf(tournament, played)).id)

    expect(record.snapshot.course.at(-1)).toEqual(played.result.scores)
    expect(Object.keys(record.snapshot.keyed).length).toBeGreaterThan(0)
    verifyGame(record)
    const parts = partsOf(record.snapshot)
    for (const round of record.rounds) expect(replayRound(parts, round)).toHaveLength(round.steps.length)
  })

  it('count as rolled, and so bar Undo, though the stream has not moved', () => {
    const before = { chance: [1, 2, 3, 4], keyed: { war: 1 } }
    expect(wereRolled(before, { ...before, keyed: { war: 2 } })).toBe(true)
    expect(wereRolled(before, { ...before, keyed: { war: 1 } })).toBe(false)
  })
})
