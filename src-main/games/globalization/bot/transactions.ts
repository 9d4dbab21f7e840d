import type { Seat } from '../../../engine/game.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import { DISASTER, LAWYER } from '../content/assets.ts'
import { listingOf, mayBid } from '../model/queries.ts'
import { companyOf } from '../model/ruleset.ts'
import { unseenAssets } from '../model/unseen.ts'
import { appealing } from '../optional-rules/disaster-relief/bot.ts'
import { streamlining } from '../optional-rules/streamlining/bot.ts'
import { candidates, priceOf, type Action, type ActionOf } from '../rules/moves/index.ts'
import { repayment, repaymentToKnock } from './debts.ts'
import { disastersAfter, disasterWorth } from './disasters.ts'
import type { Judge } from './judge.ts'
import type { Move } from './move.ts'
import { CARD_CASH } from './odds.ts'
import { Offices } from './offices.ts'
import type { Prospect } from './prospect.ts'
import { purchase } from './purchases.ts'
import { impatience } from './rivals.ts'
import { Scout } from './scout.ts'

/** Knocks if it can and dares. Otherwise it makes the best move until none gains, and then repays. */
export function transact(judge: Judge): Action {
  const legal = candidates(judge.ruleset, judge.view)
  const knocking = legal.find(({ type }) => type === 'knock') ?? repaymentToKnock(judge)
  if (knocking && daresToKnock(judge)) return knocking
  return best(movesAmong(judge, legal), (move) => urgency(judge, move)).action
}

function daresToKnock({ view, now, rivals, weights }: Judge): boolean {
  if (impatience(view, weights) === 1) return true
  return rivals.every(({ now: rival }) => {
    const cards = at(view.players, rival.seat).handSize + rival.draw + rival.largestIpo
    const stuck = Math.max(0, rival.debt + rival.expenses - cards * CARD_CASH)
    return rival.netWorth - now.netWorth <= weights.knockBehind + weights.knockOnDebt * stuck
  })
}

/** The first is to stop: it repays what it can, and then ends its Transactions. */
export function movesAmong(judge: Judge, legal: readonly Action[]): Move[] {
  const scout = new Scout(judge)
  const offices = new Offices(judge, scout)
  const moves: Move[] = [{ action: repayment(judge) ?? { type: 'endTransactions' }, gain: 0 }]
  for (const action of legal) {
    const move = appraise(judge, scout, offices, action)
    if (!move) continue
    move.gain += judge.liking(judge.view, action)
    moves.push(move)
  }
  return moves
}

/** Order matters: an office opens the auctions after it, and an IPO shows what there is to spend. */
export function urgency({ weights }: Judge, { action, gain }: Move): number {
  if (action.type === 'buildOffice') return gain * weights.officeFirst
  if (action.type === 'privateAuction') return gain * weights.auctionFirst
  return action.type === 'goPublic' ? gain * weights.ipoFirst : gain
}

function appraise(judge: Judge, scout: Scout, offices: Offices, action: Action): Move | null {
  const { ruleset, view, now, weights } = judge
  switch (action.type) {
    case 'buildOffice': {
      const { region } = action
      const alone = buying(judge, action, now.withOffice(region), offices.worthOfPlace(region))
      return alone && { action: alone.action, gain: Math.max(alone.gain, offices.worthOfAll) }
    }
    case 'buildFactory':
      return buying(judge, action, now.withFactory(), 0)
    case 'broker': {
      const { company } = action
      const by = listingOf(view, company)?.by
      const withdrawn = weights.withdrawal * judge.setback((rival) => rival.losing(company))
      const poached = weights.poaching * companyOf(ruleset, company).ipo * heed(judge, (seat) => seat === by)
      return buying(judge, action, now.brokering(company, by === now.seat), withdrawn + poached)
    }
    case 'goPublic': {
      const after = now.floating(action.company, weights.cardCash)
      const shared = weights.sharing * judge.setback((rival) => rival.sharing(action.company))
      const exposed = weights.poachable * heed(judge, (seat) => mayBid(ruleset, view, seat, action.company))
      return leading(judge, action, after, after.undrawn * (weights.ipoPromise - exposed) + shared)
    }
    case 'placeDisaster':
    case 'clearDisaster': {
      const disasters = disastersAfter(view, action)
      const after = now.playing(DISASTER).withDisasters(disasters)
      return leading(judge, action, after, disasterWorth(judge, disasters))
    }
    case 'sue':
      return leading(judge, action, now.playing(LAWYER), damages(judge, action))
    case 'privateAuction':
      return leading(judge, action, now.playing(action.card), scout.privateAuction)
    case 'streamline':
      return streamlining(judge, action)
    case 'appeal':
      // Of the amounts that are listed for a region, one is enough: it names its own.
      return action.amount === 0 ? appealing(judge, action.region) : null
    default:
      return null
  }
}

/** The share of their gain that counts as the bot's loss, over the rivals of whom this holds. */
function heed({ rivals }: Judge, holds: (seat: Seat) => boolean): number {
  let total = 0
  for (const { now, weight } of rivals) if (holds(now.seat)) total += weight
  return total
}

function leading(judge: Judge, action: Action, after: Prospect, bonus: number): Move {
  return { action, gain: judge.worth(after) - judge.present + bonus }
}

function buying(
  judge: Judge,
  action: ActionOf<'buildOffice' | 'buildFactory' | 'broker'>,
  gained: Prospect,
  bonus: number,
): Move | null {
  const bought = purchase(judge, gained, priceOf(judge.ruleset, judge.view, gained.seat, action))
  return (
    bought && { action: { ...action, borrow: bought.borrow, spend: bought.spend }, gain: bought.gain + bonus }
  )
}

/** A card gained, and one that the rival loses, unless a Lawyer defends. */
function damages(judge: Judge, { rival }: ActionOf<'sue'>): number {
  const { now, rivals, weights } = judge
  const card = weights.suit * (judge.turnsLeft(now.seat) === 0 ? weights.lastSuit : 1)
  return chanceUndefended(judge, rival) * card * (1 + heed(judge, (seat) => seat === rival) * rivals.length)
}

export function chanceUndefended({ ruleset, view }: Judge, rival: Seat): number {
  const unseen = unseenAssets(ruleset, view)
  return (1 - at(unseen, LAWYER) / sum(unseen)) ** at(view.players, rival).handSize
}
