import { ONE_SIDED, VETERAN } from '../../scripts/fit/league/globalization.ts'
import { makeBot } from '../../src-main/ai/bots.ts'
import { search } from '../../src-main/ai/search.ts'
import { sum } from '../../src-main/engine/lists.ts'
import { decide } from '../../src-main/games/globalization/bot/decide.ts'
import { hardWeights } from '../../src-main/games/globalization/bot/hard-weights.ts'
import { Judge } from '../../src-main/games/globalization/bot/judge.ts'
import { plan } from '../../src-main/games/globalization/bot/plan.ts'
import { Portfolios } from '../../src-main/games/globalization/bot/portfolios.ts'
import { globalization } from '../../src-main/games/globalization/index.ts'
import { qualifies } from '../../src-main/games/globalization/rules/result.ts'
import { rulesetOf } from '../../src-main/games/globalization/rules/ruleset-of.ts'
import { byDeal, meanRow, playDeals, rareRow } from './league-match.ts'

/** Hard, with whatever weights `altered` makes of its own. */
function sparring(effort, altered = (own) => own) {
  return (setup) => {
    const ruleset = rulesetOf(setup)
    const [portfolios, weights] = [new Portfolios(ruleset), altered(hardWeights(ruleset))]
    const judge = (view) => new Judge(ruleset, portfolios, view, weights)
    const choose = (view) => decide(judge(view))
    if (effort === 0) return choose
    const strategist = { ...globalization.bots(setup).hard, choose, plan: (view) => plan(judge(view)) }
    const game = globalization.rules(setup)
    return (view, chance) => search(game, strategist, view, chance, { effort })
  }
}

const veteran = (effort) => sparring(effort, () => VETERAN)
const oldHoarder = sparring(0, () => ONE_SIDED.hoarder(VETERAN))
const normal = (setup) => makeBot(globalization, setup, 'normal')

function titled(name, { seats = 2, rules = [] }, effort) {
  return `Globalization: ${[name, `${seats} seats`, ...rules, `effort ${effort}`].join(', ')}`
}

function wins(name, effort, terms) {
  return () => {
    const deals = playDeals(globalization, { bot: sparring(effort), ...terms })
    const shares = byDeal(deals, ({ won }) => 100 * won)
    return [meanRow(titled(`% won by ${name}`, terms, effort), shares)]
  }
}

/** What befalls a table of Hards. */
function amongHards(effort, terms, rows) {
  return () => {
    const games = playDeals(globalization, { bot: sparring(effort), ...terms }).flat()
    return rows.map(([name, row, figure]) => row(titled(name, terms, effort), games.map(figure)))
  }
}

const stalls = [
  ['% that reach round 20', rareRow, ({ state }) => Number(state.round >= 20)],
  ['% with no knock', rareRow, ({ result }) => Number(!result.playedOut)],
]
const books = [
  ['% in debt or default', meanRow, ({ state }) => perSeat(state, (own) => (qualifies(own) ? 0 : 100))],
  ['factories a seat', meanRow, ({ state }) => state.factories.length / state.players.length],
]

function perSeat({ players }, figure) {
  return sum(players.map(figure)) / players.length
}

const long = { rules: ['long-game'] }
const startup = { rules: ['struggling-startup'] }

export const globalizationLeague = [
  wins('Hard against the veteran', 0, { rival: veteran(0), deals: 400 }),
  wins('Hard against the veteran', 0, { rival: veteran(0), seats: 4, deals: 150 }),
  wins('Hard against Normal', 0, { rival: normal, deals: 200 }),
  wins('Hard against Normal', 0, { rival: normal, ...startup, deals: 200 }),
  amongHards(0, { ...long, deals: 600 }, stalls),
  amongHards(0, { seats: 4, deals: 300 }, books),
  wins('the hoarder', 0, { bot: sparring(0, ONE_SIDED.hoarder), rival: sparring(0), ...long, deals: 250 }),
  wins('the veteran as a hoarder', 0, { bot: oldHoarder, rival: sparring(0), seats: 4, deals: 150 }),
  ...Object.entries(ONE_SIDED).map(([name, altered]) =>
    wins(`the ${name}`, 0, {
      bot: sparring(0, altered),
      rival: sparring(0),
      seats: 4,
      deals: name === 'hoarder' ? 3000 : 1000,
    }),
  ),
  wins('Hard against the veteran', 1, { rival: veteran(1), deals: 120 }),
  wins('Hard against Normal', 1, { rival: normal, ...startup, deals: 25 }),
  amongHards(1, { ...long, deals: 15 }, stalls),
]
