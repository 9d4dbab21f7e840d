import { describe, expect, it } from 'vitest'
import { SeededChance } from '../../../src-main/engine/chance.ts'
import { partsOf } from '../../../src-main/host/match/parts.ts'
import { placedFrom, placedIn } from '../../../src-main/host/match/placed-steps.ts'
import { replayRound } from '../../../src-main/host/match/redo.ts'
import { logEntries } from '../../../src-main/host/table/log-entries.ts'
import { audienceOf } from '../../../src-main/host/table/table-update.ts'
import { redealHidden } from '../../conformance/hidden-cards.ts'
import { seedRecord } from '../../support/seed-save.ts'

const crossings = ({ type, action }) =>
  ['decline', 'withdraw', 'sued'].includes(type) || action?.target !== undefined
const remarkIn = ({ sentence }) => /“(.*)”$/.exec(sentence.at(-1))?.[1]

describe.each([
  // Random refuses and hands off far more often than the others.
  {
    game: 'global-resolution',
    level: 'random',
    rules: ['short-game'],
    styles: [undefined, 'hawk', 'diplomat'],
  },
  { game: 'globalization', styles: [undefined, 'raider', 'builder'] },
])('remarks in $game', (table) => {
  const { snapshot, rounds } = seedRecord({ ...table, players: 4, until: 'end' })
  snapshot.seats = snapshot.seats.map((seat) => ({ ...seat, bot: seat.bot && 'hard' }))
  const parts = partsOf(snapshot)
  const steps = rounds
    .flatMap((round) => placedIn(round, replayRound(parts, round)))
    .filter(({ events }) => events.some(crossings))
  const lines = (told, viewer = 0, from = snapshot) => logEntries(parts, told, audienceOf(from, viewer))
  const remarks = (...args) => lines(...args).flatMap((line) => remarkIn(line) ?? [])

  it('come from each bot that crosses a seat, for that seat’s notice, and never from a person', () => {
    const byBots = steps.flatMap(({ events }) => events.filter(crossings)).filter(({ seat }) => seat !== 0)
    const said = lines(steps).filter(remarkIn)
    expect(byBots.length).toBeGreaterThan(2)
    expect(said.map(({ actor, touches }) => [actor, ...touches])).toEqual(
      byBots.map(({ seat, rival, action }) => [seat, rival ?? action.target]),
    )
  })

  it('are not made by a stand-in, nor for what a person did in a seat that is now a bot’s', () => {
    const standIns = { ...snapshot, seats: snapshot.seats.map((seat) => ({ ...seat, person: true })) }
    expect(remarks(steps, 0, standIns)).toEqual([])
    const chosen = steps.filter(({ events }) => crossings(events[0]))
    expect(remarks(chosen.map((step) => ({ ...step, move: { ...step.move, by: 'person' } })))).toEqual([])
  })

  it('know of a concession from the step after it, so that what was said stays said', () => {
    const [step] = steps.filter(({ events, move }) => crossings(events[0]) && move.seat !== 0)
    const start = { ...snapshot, state: step.before }
    const conceded = { ...start, ending: { conceded: [0], agreed: [], stopped: false } }
    const told = placedFrom(start, Array(2).fill({ step, snapshot: conceded }))
    const remark = (_event, _view, _speaker, seats = []) => ({ to: 0, words: `${seats.length} out` })
    const echoing = { ...parts, presenter: { ...parts.presenter, remark } }
    const said = told.map((each) => remarkIn(logEntries(echoing, [each], audienceOf(conceded, 0))[0]))
    expect(said).toEqual(['0 out', '1 out'])
  })

  it('are the same for every reader, however the hidden cards lie', () => {
    const chance = SeededChance.from('redeal')
    const twins = steps.map((step) => {
      const before = parts.game.clone(step.before)
      redealHidden[table.game](before, 'spectator', chance)
      return { ...step, before }
    })
    expect(twins).not.toEqual(steps)
    for (const viewer of [0, 1, 2, 3, 'spectator']) expect(remarks(twins, viewer)).toEqual(remarks(steps))
  })
})
