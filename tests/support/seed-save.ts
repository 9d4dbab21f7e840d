import { answer } from '../../src-main/ai/thinking.ts'
import { gameModule, upgradesOf } from '../../src-main/games/index.ts'
import { questionFor } from '../../src-main/host/match/bot-turns.ts'
import { deal, play } from '../../src-main/host/match/steps.ts'
import { partsFor } from '../../src-main/host/match/parts.ts'
import { onlyMove } from '../../src-main/host/match/unasked.ts'
import { settings } from '../../src-main/host/messages/inputs.ts'
import { decisionFor } from '../../src-main/host/table/question.ts'
import { extend } from '../../src-main/saves/records.ts'
import { openSaves } from '../../src-main/saves/saves.ts'

/**
 * Plays a game with a bot in every seat, and stops where a person is asked and
 * `until({ decision, state, round, seat })` holds; `until: 'end'` plays it out.
 * If a game never gets there, the next seed is tried. `edit(state)` then changes the position.
 */
export function seedRecord(options) {
  for (let attempt = 0; attempt < 60; attempt++) {
    const record = playUntil({ ...options, seed: `${options.seed ?? 'seed'}${'+'.repeat(attempt)}` })
    if (record) return record
  }
  throw new Error('No seeded game reached the wanted decision.')
}

/** Stores such a game, and returns its id. */
export function seedSave(dataDir, options) {
  const saves = openSaves(dataDir, upgradesOf)
  try {
    return saves.slots.add(seedRecord(options)).id
  } finally {
    saves.db.close()
  }
}

/** Stores the setting "One question at a time". */
export function askSingly(dataDir, oneQuestionAtATime = true) {
  const saves = openSaves(dataDir, upgradesOf)
  saves.preferences.set('settings', {
    ...saves.preferences.get('settings', settings.partial()),
    oneQuestionAtATime,
  })
  saves.db.close()
}

function playUntil({ game, seed, until = () => true, edit, level = 'normal', ...table }) {
  const { info } = gameModule(game)
  const { players = 2, people = [0], names = [], rules = [], pack, name = info.name } = table
  const sides = table.sides ?? info.sides.slice(0, players).map(({ id }) => id)
  const setup = { sides, rules, ...(pack ? { pack } : {}) }
  const parts = partsFor(game, setup)
  const seats = sides.map((side, seat) => ({
    name: names[seat] ?? (seat === people[0] ? 'Player' : info.sides.find(({ id }) => id === side).name),
    bot: people.includes(seat) ? null : level,
    style: table.styles?.[seat],
    lan: table.lan?.includes(seat),
  }))
  const record = deal(parts, { name, setup, seats, seed, openHands: table.openHands })

  for (;;) {
    const { snapshot } = record
    const seat = parts.game.toAct(snapshot.state)
    if (seat === null) return until === 'end' ? record : null
    const decision = until === 'end' || onlyMove(parts, snapshot) ? null : decisionFor(parts, snapshot, seat)
    if (decision && until({ decision, state: snapshot.state, round: snapshot.round, seat })) break
    const action = answer(parts.module, questionFor(parts, snapshot, seat, level))
    extend(record, play(parts, snapshot, { seat, action, by: 'bot' }))
  }
  if (edit) {
    edit(record.snapshot.state)
    // The round starts afresh here, so that Undo replays from the edited position.
    record.rounds.at(-1).checkpoint = record.snapshot
  }
  return record
}
