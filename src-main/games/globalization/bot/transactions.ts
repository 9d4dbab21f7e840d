import type { Seat } from '../../../engine/game.ts'
import { at, best, sum } from '../../../engine/lists.ts'
import { DISASTER, LAWYER } from '../content/assets.ts'
import type { RegionId } from '../content/regions.ts'
import { listingOf } from '../model/queries.ts'
import type { Table } from '../model/state.ts'
import { unseenAssets } from '../model/unseen.ts'
import { appealing } from '../optional-rules/disaster-relief/bot.ts'
import { streamlining } from '../optional-rules/streamlining/bot.ts'
import { startingUp } from '../optional-rules/struggling-startup/bot.ts'
import { candidates, priceOf, type Action, type ActionOf } from '../rules/moves/index.ts'
import { repayment, repaymentToKnock } from './debts.ts'
import type { Judge } from './judge.ts'
import type { Move } from './move.ts'
import type { Prospect } from './prospect.ts'
import { purchase } from './purchases.ts'
import { richest } from './rivals.ts'
import { Scout } from './scout.ts'

/** Knocks if it can and dares. Otherwise it makes the best move until none gains, and then repays. */
export function transact(judge: Judge): Action {
  const legal = candidates(judge.ruleset, judge.view)
  const knocking = legal.find(({ type }) => type === 'knock') ?? repaymentToKnock(judge)
  if (knocking && daresToKnock(judge)) return knocking
  return best(movesAmong(judge, legal), (move) => urgency(judge, move)).action
}

function daresToKnock({ now, rivals, weights }: Judge): boolean {
  return richest(rivals) - now.netWorth <= weights.knockBehind
}

/** The first is to stop: it repays what it can, and then ends its Transactions. */
export function movesAmong(judge: Judge, legal: readonly Action[]): Move[] {
  const scout = new Scout(judge)
  const moves: Move[] = [{ action: repayment(judge) ?? { type: 'endTransactions' }, gain: 0 }]
  for (const action of legal) {
    const move = appraise(judge, scout, action)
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

function appraise(judge: Judge, scout: Scout, action: Action): Move | null {
  const { view, now, weights } = judge
  switch (action.type) {
    case 'buildOffice': {
      const { region } = action
      const bonus = scout.opening(region) + startingUp(judge, region)
      return buying(judge, action, now.withOffice(region), bonus)
    }
    case 'buildFactory':
      return buying(judge, action, now.withFactory(), 0)
    case 'broker': {
      const { company } = action
      const after = now.brokering(company, listingOf(view, company)?.by === now.seat)
      return buying(
        judge,
        action,
        after,
        weights.withdrawal * judge.setback((rival) => rival.losing(company)),
      )
    }
    case 'goPublic': {
      const after = now.floating(action.company, weights.cardCash)
      const shared = weights.sharing * judge.setback((rival) => rival.sharing(action.company))
      return leading(judge, action, after, after.undrawn * weights.ipoPromise + shared)
    }
    case 'placeDisaster':
    case 'clearDisaster': {
      const disasters = disastersAfter(view, action)
      const setback = judge.setback((rival) => rival.withDisasters(disasters))
      return leading(judge, action, now.playing(DISASTER).withDisasters(disasters), setback)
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

export function disastersAfter(
  { disasters }: Table,
  { type, region }: ActionOf<'placeDisaster' | 'clearDisaster'>,
): RegionId[] {
  return type === 'placeDisaster' ? [...disasters, region] : disasters.filter((other) => other !== region)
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
  const { rivals, weights } = judge
  const weight = rivals.find(({ now }) => now.seat === rival)?.weight ?? 0
  return chanceUndefended(judge, rival) * weights.suit * (1 + weight * rivals.length)
}

export function chanceUndefended({ ruleset, view }: Judge, rival: Seat): number {
  const unseen = unseenAssets(ruleset, view)
  return (1 - at(unseen, LAWYER) / sum(unseen)) ** at(view.players, rival).handSize
}
