import { fixture, playBatch } from '../../src-main/ai/arena.ts'
import { costOf, worldsAtFullEffort } from '../../src-main/ai/coaching/cost.ts'
import { luckOf, samplesAtFullEffort } from '../../src-main/ai/coaching/luck.ts'
import { marginOf, toolsFor } from '../../src-main/ai/coaching/weighing.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { range, sum } from '../../src-main/engine/lists.ts'
import { games } from '../../src-main/games/index.ts'
import { rounded } from './measure.ts'

/** Duels to debrief, and duels of duplicate play. Both figures are means, so a tenth of a debrief's samples will do. */
const sizes = {
  'global-resolution': { debriefed: 30, duplicate: 160 },
  globalization: { debriefed: 100, duplicate: 500 },
}
const effort = 0.1

const mean = (figures) => sum(figures) / figures.length
const spread = (figures) => Math.sqrt(mean(figures.map((each) => each ** 2)) - mean(figures) ** 2)
const reach = (figures) => (1.96 * spread(figures)) / Math.sqrt(figures.length - 1)
const withInterval = (figures) => `${rounded(mean(figures))} ± ${rounded(reach(figures))}`

/** Each level against Hard's fitted choices, which are what the debrief measures a decision by. */
export default function debrief() {
  return games.flatMap((module) =>
    ['easy', 'normal'].map((level) => {
      const { id } = module.info
      const duel = { game: id, bots: [level, 'hard'], seed: 'debrief', rules: [], effort: 0, record: false }
      const splits = range(sizes[id].debriefed).map((number) => splitOf(module, duel, number))
      const [luck, cost, remainder, margin] = ['luck', 'cost', 'remainder', 'margin'].map((part) =>
        splits.map((split) => split[part]),
      )
      const lost = lossesIn(module, duel, sizes[id].duplicate)
      const isMet = Math.abs(mean(luck)) <= reach(luck) && Math.abs(mean(cost) / mean(lost) - 1) <= 1 / 3
      if (!isMet) process.exitCode = 1
      return {
        game: id,
        level,
        luck: withInterval(luck),
        'cost of decisions': withInterval(cost),
        'lost in duplicate': withInterval(lost),
        'spread of margin': Math.round(spread(margin)),
        'of remainder': Math.round(spread(remainder)),
        'luck 0, cost within a third': isMet,
      }
    }),
  )
}

/** For each deal, how far the level finished behind Hard. */
function lossesIn(module, duel, count) {
  const losses = playBatch(module, { ...duel, duplicate: true, first: 0, count }).map(
    ({ entrants, result }) => result.scores[entrants.indexOf(1)] - result.scores[entrants.indexOf(0)],
  )
  return range(count / 2).map((deal) => mean(losses.slice(2 * deal, 2 * deal + 2)))
}

function splitOf(module, duel, number) {
  const { setup, seed, entrants } = fixture(module.info, duel, number)
  const tools = toolsFor(module, setup)
  const { game, hard } = tools
  const [seat, rival] = [entrants.indexOf(0), entrants.indexOf(1)]
  const weaker = module.bots(setup)[duel.bots[0]]
  const chance = SeededChance.from(`${seed}/${duel.bots[0]}`)
  let state = game.setup(chance, null)
  const start = marginOf(tools, state, seat, [rival])
  let [luck, cost] = [0, 0]
  for (let step = 0; game.toAct(state) !== null; step++) {
    const view = game.view(state, game.toAct(state))
    const isOwn = game.toAct(state) === seat
    const action = isOwn ? weaker(view, chance) : hard.choose(view, chance)
    const played = { before: state, action, after: game.clone(state), seed: `${seed}/${step}` }
    const events = []
    game.apply(played.after, action, chance, events)
    if (isOwn) cost += costOf(tools, view, action, played.seed, effort * worldsAtFullEffort)?.margin.gain ?? 0
    if (events.some(({ reveals }) => reveals))
      luck += luckOf(tools, played, seat, rival, effort * samplesAtFullEffort)
    state = played.after
  }
  const margin = marginOf(tools, state, seat, [rival])
  return { luck, cost, margin, remainder: margin - start - luck + cost }
}
