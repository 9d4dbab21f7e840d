import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { softmax } from '../../../engine/softmax.ts'
import { hasTurnToCome, isFinalRound, isTransacting, mayBid } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { State } from '../model/state.ts'
import { isOut, lendsToTheEnd } from './final-round.ts'
import { CARD_CASH, chanceOfDefault, chanceOfMeeting, clamp } from './odds.ts'
import type { Portfolios } from './portfolios.ts'
import { Prospect } from './prospect.ts'

/** Before the knock, the game is a race to it. After, it is a count of net worth. */
export type Phase = 'race' | 'final'
/** Each is of about size 1. */
export type Features = Record<string, number>
/** What each feature adds to a seat's strength, by phase and then by the number of seats. */
export type Model = Record<Phase, Record<string, Features>>

export interface Outlook {
  phase: Phase
  /** How far the fitted weights are to be trusted: 1, or less in a race longer than they were fitted to. */
  certainty: number
  /** Null for a seat that can no longer win. */
  features: (Features | null)[]
}

/** The knock target of the games that the model learns from. */
const FITTED_TARGET = 1000
/** A corporation with this much more debt than cash is counted at half, since it may never be free to knock. */
const SINKING_DEBT = 250

export function winChances(model: Model, { phase, certainty, features }: Outlook): number[] {
  const weights = model[phase][features.length]
  const strength = (own: Features) => {
    let total = 0
    for (const name in own) total += (own[name] ?? 0) * (weights?.[name] ?? 0)
    return certainty * total
  }
  return softmax(features.map((own) => (own ? strength(own) : -Infinity)))
}

export function outlookOf(ruleset: Ruleset, portfolios: Portfolios, state: State): Outlook {
  const setting = { ruleset, portfolios, table: state }
  const books = state.players.map(({ hand }, seat) => Prospect.of(setting, seat, hand))
  if (!isFinalRound(ruleset, state)) {
    const lead = clamp(Math.max(...books.map(({ netWorth }) => netWorth)) / ruleset.knockTarget)
    const certainty = Math.sqrt(FITTED_TARGET / ruleset.knockTarget)
    return { phase: 'race', certainty, features: books.map((own) => inRace(own, state, lead)) }
  }
  const out = books.map(({ seat }) => isOut(ruleset, state, seat))
  const toPlay = books.filter(({ seat }) => isTransacting(state, seat) || hasTurnToCome(ruleset, state, seat))
  // If nobody qualifies, net worth alone decides.
  const counts = (seat: Seat) => !at(out, seat) || out.every(Boolean)
  return {
    phase: 'final',
    certainty: 1,
    features: books.map((own) => (counts(own.seat) ? inFinalRound(own, state, toPlay.length) : null)),
  }
}

/** `lead` is how near the leader is to the knock. The nearer, the more that every difference tells. */
function inRace(own: Prospect, state: State, lead: number): Features {
  const { seats, knockTarget } = own.setting.ruleset
  const worth = Math.min(1.3, own.netWorth / knockTarget)
  const place = (own.seat - state.turn.seat + seats) % seats
  const wait = isTransacting(state, own.seat) ? 0 : (place || seats) / seats
  const solvent = chanceOfRepaying(own, state)
  const ready = worth >= 1 ? solvent : 0
  const afloat = 1 / (1 + (Math.min(0, own.spare) / SINKING_DEBT) ** 2)
  const deals = (afloat * dealsInStore(own, state) * 5) / knockTarget
  const draw = (afloat * own.draw) / 10
  return {
    worth: afloat * worth,
    lateWorth: afloat * worth * lead,
    nearness: clamp(worth) ** 4 * solvent,
    nextToKnock: clamp(worth) ** 4 * solvent * (1 - wait),
    ready,
    wait,
    lateWait: wait * lead,
    deals,
    lateDeals: deals * lead,
    solvent: solvent * lead,
    spare: Math.tanh(own.spare / 100),
    defaulting: chanceOfDefault(own) * lead,
    draw,
    lateDraw: draw * lead,
    expenses: (afloat * own.expenses) / 50,
    offices: (afloat * own.offices) / 5,
    companies: (afloat * own.portfolio.companies.length) / 5,
    actionCards: (afloat * own.actionCards) / 2,
  }
}

function inFinalRound(own: Prospect, state: State, turnsToPlay: number): Features {
  const waiting = Number(hasTurnToCome(own.setting.ruleset, state, own.seat))
  const playing = Math.max(waiting, Number(isTransacting(state, own.seat)))
  const worth = own.netWorth / 200
  return {
    worth,
    settledWorth: worth / (1 + turnsToPlay),
    waiting,
    playing,
    deals: (playing * dealsInStore(own, state)) / 200,
    draw: (waiting * own.draw) / 10,
    actionCards: (playing * own.actionCards) / 2,
    offices: (playing * own.offices) / 5,
    meetsExpenses: lendsToTheEnd(own.setting.ruleset) ? 0 : waiting * Math.log(1.01 - chanceOfDefault(own)),
    repays: playing * Math.log(0.01 + chanceOfRepaying(own, state)),
  }
}

/** The chance that it can be free of debt in its next Transactions, with its largest IPO. */
function chanceOfRepaying({ seat, spare, draw, expenses, largestIpo }: Prospect, state: State): number {
  const transacting = isTransacting(state, seat)
  const floated = transacting && state.turn.wentPublic !== null
  const cards = (floated ? 0 : largestIpo) + (transacting ? 0 : draw)
  const owed = transacting && state.stage.name !== 'expenses' ? 0 : expenses
  return chanceOfMeeting(spare + cards * CARD_CASH - owed, cards)
}

/** What the combinations would gain from an average company in the deck, for each auction that it can hold. */
function dealsInStore({ setting, seat, portfolio, actionCards }: Prospect, state: State): number {
  const deck = [...state.unseenCompanies, ...state.seenCompanies]
  let total = 0
  for (const company of deck) {
    if (!mayBid(setting.ruleset, state, seat, company)) continue
    total += (setting.portfolios.adding(portfolio, company).amount - portfolio.amount) / deck.length
  }
  return total * (1 + actionCards / 2)
}
