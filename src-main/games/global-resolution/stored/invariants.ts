import { at } from '../../../engine/lists.ts'
import { crisisCard } from '../content/crises.ts'
import { CRISIS_DECISIONS } from '../content/decision-lists.ts'
import { HAND_LIMIT, MAGNITUDE_DICE, TIMER_DICE, WAR_LIMIT } from '../content/limits.ts'
import { NATION_IDS } from '../content/nations.ts'
import { activeHand } from '../model/play.ts'
import { activePlayer, crisesInPlay, openCrisis, warTakers } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { Decision, HeldCrisis, Phase, Player, State } from '../model/state.ts'
import { handRefusal, targetRefusal } from '../rules/refusals.ts'

const ASKED_IN: Record<Phase, readonly Decision['kind'][]> = {
  quirk: ['discard'],
  opportunity: [],
  trade: ['offer', 'answer', 'confirm'],
  growth: ['grow', 'convert'],
  policy: ['policy'],
  prestige: [],
  crisis: CRISIS_DECISIONS.filter((kind) => kind !== 'disaster'),
  end: ['disaster', 'discard'],
}

/** Why no game under these rules could have come to a well-formed state. */
export function brokenInvariant(ruleset: Ruleset, state: State): string | null {
  return whyUnplayable(ruleset, state) ?? whyUnreachable(ruleset, state)
}

/** The invariants without which play could not go on. A save must keep these to open. */
export function whyUnplayable(ruleset: Ruleset, state: State): string | null {
  if (!seatsAgree(state)) return 'The seats do not match the players.'
  if (!cardsAreWhole(ruleset, state)) return 'A card is missing, doubled or out of place.'
  if (!decisionFits(state)) return 'The decision does not fit the game.'
  return tradeFits(state) ? null : 'The open trade does not fit the hands.'
}

function isOfItsLength({ turns }: Ruleset, { turn, lastTurn, stopped, phase }: State): boolean {
  if (!stopped) return lastTurn === turns
  return turn < turns && (lastTurn === turn || (phase === 'end' && lastTurn === turns))
}

function whyUnreachable(ruleset: Ruleset, state: State): string | null {
  if (!isOfItsLength(ruleset, state)) return 'The game is not of the length that its rules give.'
  if (!inRankOrder(state)) return 'The nations are not in rank order.'
  if (!state.players.every(rowIsPossible)) return 'A nation holds crises that no dice could have left.'
  if (!agendaFits(state)) return 'The crises still to be decided do not fit the table.'
  if (!isDue(state)) return 'The player is asked something that is not due.'
  if (!recoveryFits(ruleset, state)) return 'The Disaster points paid off this turn do not fit the rules.'
  return handsAreCut(state) ? null : 'A player has kept more cards than the limit.'
}

function seatsAgree({ players, hands, seat, globals }: State): boolean {
  const seats = players.length
  const bonusesAgree = globals.every((crisis) => crisis.type !== 'peace' || crisis.bonuses.length === seats)
  return hands.length === seats && seat < seats && bonusesAgree
}

function cardsAreWhole(ruleset: Ruleset, state: State): boolean {
  const { developmentDeck, crisisDeck, hands, players, globals } = state
  const open = [...players.flatMap(({ crises }) => crises), ...globals]
  return (
    oneOfEach(developmentDeck.pile.concat(developmentDeck.discards, ...hands), ruleset.developments) &&
    oneOfEach(crisisDeck.pile.concat(crisisDeck.discards, crisesInPlay(state)), ruleset.crises) &&
    open.every(({ type, card }) => crisisCard(card).type === type) &&
    players.every(({ foresight }) => foresight <= crisisDeck.pile.length)
  )
}

function oneOfEach(cards: number[], inPlay: readonly number[]): boolean {
  const found = new Set(cards)
  return cards.length === inPlay.length && inPlay.every((card) => found.has(card))
}

function decisionFits(state: State): boolean {
  const { decision, phase, turn, lastTurn } = state
  if (decision === null) return turn === lastTurn && phase === 'end'
  if (turn > lastTurn || !ASKED_IN[phase].includes(decision.kind)) return false
  const handSize = at(state.hands, state.seat).length
  if (decision.kind === 'discard') return decision.count < handSize
  if (decision.kind === 'offer') return handSize > 0 && at(state.players, state.seat).offers > 0
  if (!('card' in decision)) return true
  const { kind, card } = decision
  if (kind === 'fifthWar') return crisisCard(card).type === 'war' && warTakers(state).length > 0
  if (kind === 'scandal' || kind === 'environment') return crisisCard(card).type === kind
  return openCrisis(state, card)?.type === kind
}

function tradeFits(state: State): boolean {
  const { decision, trade, hands, seat } = state
  if (!decision || !('rival' in decision)) return trade === null
  if (!trade || targetRefusal(state, decision.rival)) return false
  return (
    !handRefusal(at(hands, seat), trade.offered) && !handRefusal(at(hands, decision.rival), trade.returned)
  )
}

function inRankOrder({ players }: State): boolean {
  const ranks = players.map(({ nation }) => NATION_IDS.indexOf(nation))
  return ranks.every((rank, seat) => seat === 0 || rank > at(ranks, seat - 1))
}

function rowIsPossible({ crises }: Player): boolean {
  return crises.filter(({ type }) => type === 'war').length <= WAR_LIMIT && crises.every(crisisIsPossible)
}

function crisisIsPossible(crisis: HeldCrisis): boolean {
  if (crisis.type === 'disaster') return crisis.points <= 6 * MAGNITUDE_DICE
  if (crisis.type === 'economic') return crisis.timer <= 6 * TIMER_DICE
  if (crisis.type !== 'war') return true
  // Only a Military Success leaves a bonus, or binds a war to Diplomacy.
  return crisis.next === 'diplomacy' ? crisis.won && crisis.bonus > 0 : crisis.bonus === 0
}

/** Each is an open card that this phase asks about, and comes up once. */
function agendaFits(state: State): boolean {
  const { agenda, decision, phase } = state
  if (!decision || !('card' in decision)) return agenda.length === 0
  return (
    new Set([decision.card, ...agenda]).size > agenda.length &&
    agenda.every((card) => ASKED_IN[phase].some((kind) => kind === openCrisis(state, card)?.type))
  )
}

function isDue(state: State): boolean {
  const { decision, phase, turn, lastTurn, trade } = state
  if (decision === null) return true
  if (phase === 'end' && turn === lastTurn) return false
  const handSize = activeHand(state).length
  if (decision.kind === 'discard') return decision.count === (phase === 'quirk' ? 1 : handSize - HAND_LIMIT)
  if (decision.kind === 'policy') return handSize > 0 && activePlayer(state).plays > 0
  return decision.kind !== 'answer' || trade?.returned.length === 0
}

/** Those whose End phase is over have discarded. */
function handsAreCut({ phase, turn, lastTurn, seat, hands }: State): boolean {
  return (
    phase !== 'end' || turn === lastTurn || hands.slice(0, seat).every((hand) => hand.length <= HAND_LIMIT)
  )
}

function recoveryFits({ recoveryInAll }: Ruleset, { players, phase }: State): boolean {
  return players.every(
    ({ paidOff }) =>
      paidOff === undefined || (recoveryInAll !== null && paidOff <= (phase === 'end' ? recoveryInAll : 0)),
  )
}
