import type { Seat } from '../../../engine/game.ts'
import { at, remove } from '../../../engine/lists.ts'
import type { Action } from '../actions.ts'
import type { DevelopmentId } from '../data/developments.ts'
import { activeHand, type Play } from '../play.ts'
import type { Decision, State, Trade, World } from '../state.ts'
import { activePlayer, handRefusal, rivalsOf, targetRefusal } from '../world.ts'

type Offer = Extract<Action, { type: 'offer' }>

export function askForOffer({ state }: Play): Decision | null {
  return activePlayer(state).offers > 0 && activeHand(state).length > 0 ? { kind: 'offer' } : null
}

export function makeOffer({ state, log }: Play, { target: rival, cards, wants }: Offer): Decision {
  const { seat } = state
  activePlayer(state).offers--
  state.trade = { offered: cards.slice(), wants, returned: [] }
  log?.push({ type: 'offer', seat, rival, reveals: true, secret: { seats: [seat, rival], cards, wants } })
  return { kind: 'answer', rival }
}

export function answerOffer({ state, log }: Play, cards: DevelopmentId[]): Decision {
  const { trade, proposer, rival } = openTrade(state)
  trade.returned = cards.slice()
  // It counts as a reveal even with no cards, or the flag would tell the table that there were none.
  log?.push({
    type: 'answer',
    seat: rival,
    rival: proposer,
    reveals: true,
    secret: { seats: [proposer, rival], cards },
  })
  return { kind: 'confirm', rival }
}

export function declineOffer(play: Play): Decision | null {
  const { proposer, rival } = openTrade(play.state)
  play.log?.push({ type: 'decline', seat: rival, rival: proposer })
  return closeTrade(play)
}

export function withdrawOffer(play: Play): Decision | null {
  const { proposer, rival } = openTrade(play.state)
  play.log?.push({ type: 'withdraw', seat: proposer, rival })
  return closeTrade(play)
}

export function confirmTrade(play: Play): Decision | null {
  const { trade, proposer, rival } = openTrade(play.state)
  const { offered, returned } = trade
  handOver(play.state, offered, proposer, rival)
  handOver(play.state, returned, rival, proposer)
  play.log?.push({
    type: 'trade',
    seat: proposer,
    rival,
    gave: offered.length,
    got: returned.length,
    secret: { seats: [proposer, rival], offered, returned },
  })
  return closeTrade(play)
}

export function offerRefusal(world: World, hand: readonly DevelopmentId[], offer: Offer): string | null {
  if (offer.cards.length === 0) return 'Choose at least one card to offer.'
  return targetRefusal(world, offer.target) ?? handRefusal(hand, offer.cards)
}

/** Single cards, paired off with rivals so that each card and each rival comes up. */
export function offerCandidates(world: World, hand: readonly DevelopmentId[]): Action[] {
  const rivals = rivalsOf(world, world.seat)
  const offers: Action[] = []
  for (let index = 0; index < Math.max(hand.length, rivals.length); index++) {
    const target = at(rivals, index % rivals.length)
    offers.push({ type: 'offer', target, cards: [at(hand, index % hand.length)], wants: null })
  }
  return offers
}

export function answerCandidates(hand: readonly DevelopmentId[]): Action[] {
  const answers: Action[] = [{ type: 'decline' }, { type: 'answer', cards: [] }]
  for (const card of hand) answers.push({ type: 'answer', cards: [card] })
  return answers
}

function openTrade({ trade, decision, seat }: State): { trade: Trade; proposer: Seat; rival: Seat } {
  if (!trade || !decision || !('rival' in decision)) throw new Error('No trade is open.')
  return { trade, proposer: seat, rival: decision.rival }
}

function handOver({ hands }: State, cards: readonly DevelopmentId[], from: Seat, to: Seat): void {
  for (const card of cards) remove(at(hands, from), card)
  at(hands, to).push(...cards)
}

function closeTrade(play: Play): Decision | null {
  play.state.trade = null
  return askForOffer(play)
}
