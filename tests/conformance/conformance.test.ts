import { deepStrictEqual, ok, strictEqual } from 'node:assert'
import { beforeAll, describe, expect, it } from 'vitest'
import { answer } from '../../src-main/ai/thinking.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { seenBy } from '../../src-main/engine/game.ts'
import { levels } from '../../src-main/engine/levels.ts'
import { range } from '../../src-main/engine/lists.ts'
import { games } from '../../src-main/games/index.ts'
import { questionFor } from '../../src-main/host/match/bot-turns.ts'
import { play } from '../../src-main/host/match/steps.ts'
import { decisionFor } from '../../src-main/host/table/question.ts'
import { audienceOf, positionFor } from '../../src-main/host/table/table-update.ts'
import { compress, decompress } from '../../src-main/saves/compression.ts'
import { snapshot as snapshotSchema } from '../../src-main/saves/records.ts'
import { tinyBudget } from '../support/test-host.ts'
import { fitsOpenBid, redealHidden } from './hidden-cards.ts'
import { tableOf, walk } from './walk.ts'

// The inner loops use node:assert, which is many times quicker than `expect`.

const gamesPerSize = process.env.WORLDSTAGE_FULL ? 6 : 1
const tables = games.flatMap(({ info }) => {
  const { min, max, usual } = info.players
  const mixed = range(max - min + 1, min).flatMap((players) =>
    range(gamesPerSize).map((number) => [players, number, 'some']),
  )
  return [[usual, 'plain', 'none'], [Math.min(min + 1, max), 'full', 'all'], ...mixed].map(
    ([players, name, rules]) => {
      const seed = `${info.id}/${players}/${name}`
      const table = tableOf(info, players, seed, rules)
      return { game: info.id, players, seed, table, rules: table.setup.rules.join(' + ') || 'as printed' }
    },
  )
})

function objectsIn(value, found = new Set()) {
  if (typeof value === 'object' && value !== null) {
    found.add(value)
    for (const inner of Object.values(value)) objectsIn(inner, found)
  }
  return found
}

describe.each(tables)('$seed, $rules', ({ game: id, players, seed, table }) => {
  const viewers = [...range(players), 'spectator']
  let parts, game, positions, last, chance

  beforeAll(() => {
    ;({ parts, positions, last } = walk(id, table, seed))
    game = parts.game
    chance = SeededChance.from(`checks/${seed}`)
  })

  /** The seat to act and, in turn, one of the others. */
  const viewersAt = ({ seat, snapshot }) => new Set([seat, viewers[snapshot.revision % viewers.length]])

  function twinOf(snapshot, viewer) {
    const state = structuredClone(snapshot.state)
    redealHidden[id](state, viewer, chance)
    return { ...snapshot, state }
  }

  it('ends, with a winner and nothing left to do', () => {
    const { winners, scores, places } = game.result(last.state)
    expect(game.toAct(last.state)).toBeNull()
    expect(game.candidates(last.state)).toEqual([])
    expect(game.refusal(last.state, positions.at(-1).action)).toEqual(expect.any(String))
    expect(scores).toHaveLength(players)
    expect(winners).not.toEqual([])
    expect(range(players).filter((seat) => places[seat] === 0)).toEqual(winners.toSorted())
    for (const { snapshot } of positions) strictEqual(game.result(snapshot.state), null)
  })

  it('keeps its invariants, in real and imagined states', () => {
    const check = (state) => strictEqual(parts.module.brokenInvariant(table.setup, state), null)
    check(last.state)
    for (const { snapshot, seat } of positions) {
      check(snapshot.state)
      for (const viewer of viewersAt({ snapshot, seat }))
        check(game.imagine(game.view(snapshot.state, viewer), chance))
    }
  })

  it('accepts every candidate, and lists the kind of every move that was made', () => {
    for (const { snapshot, action } of positions) {
      const candidates = game.candidates(snapshot.state)
      ok(
        candidates.some(({ type }) => type === action.type),
        `No candidate of the kind ${action.type}.`,
      )
      for (const candidate of candidates) {
        parts.module.schemas.action.parse(candidate)
        strictEqual(game.refusal(snapshot.state, candidate), null, JSON.stringify(candidate))
        game.apply(game.clone(snapshot.state), candidate, chance, null)
      }
    }
  })

  it('lists the candidates of a kind together', () => {
    for (const { snapshot } of positions) {
      const types = game.candidates(snapshot.state).map(({ type }) => type)
      deepStrictEqual(types, [...Map.groupBy(types, (type) => type).values()].flat())
    }
  })

  it('gives one name to two moves only if they read alike in the preview and the log', () => {
    const { presenter } = parts
    for (const { snapshot, seat } of positions) {
      const view = game.view(snapshot.state, seat)
      const audience = audienceOf(snapshot, seat)
      const reading = (action) => [
        presenter.preview(view, action, audience).facts,
        play(parts, snapshot, { seat, action, by: 'person' }).step.events.map((event) =>
          JSON.stringify(presenter.describe(seenBy(event, seat), audience), ['sentence', 'text']),
        ),
      ]
      const named = (action) => presenter.moveName(view, action, audience)
      for (const [name, [first, ...others]] of Map.groupBy(game.candidates(snapshot.state), named))
        for (const other of others)
          deepStrictEqual(reading(other), reading(first), `Two moves are "${name}".`)
    }
  })

  it('makes clones and imagined states that share nothing', () => {
    for (const { snapshot, seat } of positions) {
      const clone = game.clone(snapshot.state)
      const imagined = game.imagine(game.view(snapshot.state, seat), chance)
      deepStrictEqual(clone, snapshot.state)
      ok(objectsIn(clone).isDisjointFrom(objectsIn(snapshot.state)))
      ok(objectsIn(imagined).isDisjointFrom(objectsIn(snapshot.state)))
    }
  })

  it('plays on alike after a save and a load at any decision, and with no log', () => {
    for (const { snapshot, seat, action, change } of positions) {
      const loaded = decompress(snapshotSchema, compress(snapshot), (stored) => stored)
      deepStrictEqual(parts.module.schemas.state(loaded.setup).parse(loaded.state), snapshot.state)
      deepStrictEqual(play(parts, loaded, { seat, action, by: 'person' }), change)
      game.apply(loaded.state, action, new SeededChance(loaded.chance), null)
      deepStrictEqual(loaded.state, change.snapshot.state)
    }
  })

  it('imagines from a view a state that gives that view', () => {
    for (const position of [...positions, { snapshot: last, seat: 0 }]) {
      for (const viewer of viewersAt(position)) {
        const view = game.view(position.snapshot.state, viewer)
        deepStrictEqual(game.view(game.imagine(view, chance), viewer), view)
      }
    }
  })

  it('sends a seat the same bytes whatever it cannot know', () => {
    const sent = (snapshot, viewer) =>
      JSON.stringify([
        game.view(snapshot.state, viewer),
        positionFor(parts, snapshot, viewer),
        decisionFor(parts, snapshot, viewer),
      ])
    let changed = 0
    for (const position of positions) {
      for (const viewer of viewersAt(position)) {
        const twin = twinOf(position.snapshot, viewer)
        changed += Number(JSON.stringify(twin.state) !== JSON.stringify(position.snapshot.state))
        strictEqual(sent(twin, viewer), sent(position.snapshot, viewer))
      }
    }
    expect(changed).toBeGreaterThan(positions.length)
  })

  it('gives a bot the same choices and the same move whatever it cannot know', () => {
    for (const { snapshot, seat } of positions) {
      const twin = twinOf(snapshot, seat)
      const level = levels[snapshot.revision % levels.length]
      const { styles } = parts.module.info
      const style = styles[snapshot.revision % (styles.length + 1)]?.id
      const move = (from) =>
        answer(parts.module, { ...questionFor(parts, from, seat, level), style, budget: tinyBudget })
      deepStrictEqual(game.candidates(twin.state), game.candidates(snapshot.state))
      deepStrictEqual(move(twin), move(snapshot))
    }
  })

  it('teaches a seat nothing hidden by a move that it may undo', () => {
    const learned = ({ snapshot, step }, seat) => [
      game.view(snapshot.state, seat),
      step.events.map((event) => seenBy(event, seat)),
    ]
    const undoable = positions.filter(({ change }) => change.snapshot.undo)
    expect(undoable).not.toEqual([])
    for (const { snapshot, seat, action, change } of undoable) {
      const twin = twinOf(snapshot, seat)
      if (!fitsOpenBid(twin.state, snapshot.state)) continue
      deepStrictEqual(learned(play(parts, twin, { seat, action, by: 'person' }), seat), learned(change, seat))
    }
  })
})
