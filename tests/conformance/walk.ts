import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance, shuffle } from '../../src-main/engine/chance.ts'
import { legacyIds, mostLegacies } from '../../src-main/engine/legacies.ts'
import { levels } from '../../src-main/engine/levels.ts'
import { deal, play } from '../../src-main/host/match/steps.ts'
import { partsFor } from '../../src-main/host/match/parts.ts'

const quickLevels = levels.filter((level) => level !== 'hard')

/** A seeded table: any sides, a mix of bots and `none`, `some` or `all` of the optional rules that go together. With all, every seat holds legacies too. */
export function tableOf(info, players, seed, wanted) {
  const chance = SeededChance.from(`table/${seed}`)
  const chosen = shuffle([...info.sides], chance).slice(0, players)
  const rules = []
  for (const { id, excludes = [] } of wanted === 'none' ? [] : shuffle([...info.rules], chance)) {
    if ((wanted === 'all' || chance.below(2)) && !excludes.some((other) => rules.includes(other)))
      rules.push(id)
  }
  const first = chance.below(quickLevels.length)
  const sides = info.sides.filter((side) => chosen.includes(side)).map(({ id }) => id)
  const legacies = sides.map(() => shuffle([...legacyIds], chance).slice(0, mostLegacies))
  return {
    setup: { sides, rules, ...(wanted === 'all' && { legacies }) },
    seats: chosen.map(({ name }, seat) => ({
      name,
      level: quickLevels[(first + seat) % quickLevels.length],
    })),
  }
}

/** Plays a game through the host, and returns every position with the action that was taken from it. */
export function walk(game, { setup, seats }, seed) {
  const parts = partsFor(game, setup)
  const bots = seats.map(({ level }) => makeBot(parts.module, setup, level))
  const luck = SeededChance.from(`bots/${seed}`)
  const people = seats.map(({ name }) => ({ name, bot: null }))
  let { snapshot } = deal(parts, { name: game, setup, seats: people, seed })

  const positions = []
  while (!snapshot.outcome) {
    if (positions.length > 20_000) throw new Error(`Game ${seed} does not end.`)
    const seat = parts.game.toAct(snapshot.state)
    const action = bots[seat](parts.game.view(snapshot.state, seat), luck)
    const change = play(parts, snapshot, { seat, action, by: 'person' })
    positions.push({ snapshot, seat, action, change })
    snapshot = change.snapshot
  }
  return { parts, positions, last: snapshot }
}
