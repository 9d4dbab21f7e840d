import { fixture } from '../../src-main/ai/arena.ts'
import { makeBot } from '../../src-main/ai/bots.ts'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { KeyedChance } from '../../src-main/engine/keyed-chance.ts'
import { range, sum } from '../../src-main/engine/lists.ts'

/** One bot in a style among plain ones of its level, on duplicate deals. Counts are for one seat in one game. */
export function styleTrial(module, level, style, { deals, seats = 4, effort = 0, seed = 'styles' }) {
  const bots = [`${level}:${style}`, ...Array(seats - 1).fill(level)]
  const played = range(deals * seats).map((number) => {
    const fixed = fixture(module.info, { bots, seed, rules: [], duplicate: true }, number)
    return playFixture(module, fixed, { bots, style, effort })
  })
  const mean = (games, figure) => sum(games.map((game) => game[figure])) / games.length
  const won = mean(played, 'won')
  const byDeal = range(deals).map((deal) => mean(played.slice(deal * seats, (deal + 1) * seats), 'won'))
  const error = Math.sqrt(sum(byDeal.map((share) => (share - won) ** 2)) / (deals - 1) / deals)
  return {
    won,
    error,
    margin: mean(played, 'margin'),
    own: mean(played, 'own'),
    plain: mean(played, 'plain'),
  }
}

function playFixture(module, { setup, seed, entrants }, { bots, style, effort }) {
  const game = module.rules(setup)
  const { character } = module.bots(setup, style)
  const chance = new KeyedChance(seed)
  const state = game.setup(chance, null)
  const seats = entrants.map((entrant, seat) => ({
    bot: makeBot(module, setup, bots[entrant], { effort }),
    luck: SeededChance.from(`${seed}/bot/${seat}`),
    signatures: 0,
  }))
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const view = game.view(state, seat)
    const action = seats[seat].bot(view, seats[seat].luck)
    seats[seat].signatures += Number(character.isSignature(view, action))
    const refusal = game.refusal(state, action)
    if (refusal) throw new Error(refusal)
    game.apply(state, action, chance, null)
  }
  const own = entrants.indexOf(0)
  const ofRivals = (figures) => (sum(figures) - figures[own]) / (seats.length - 1)
  const { winners, scores } = game.result(state)
  return {
    won: winners.includes(own) ? 1 / winners.length : 0,
    margin: scores[own] - ofRivals(scores),
    own: seats[own].signatures,
    plain: ofRivals(seats.map(({ signatures }) => signatures)),
  }
}
