import { at } from '../../../engine/lists.ts'
import { CRISES, crisisCard } from '../data/crises.ts'
import { DEVELOPMENTS } from '../data/developments.ts'
import { CRISIS_DECISIONS, type Decision, type Phase, type State } from '../state.ts'
import { crisesInPlay, handRefusal, openCrisis, targetRefusal, warTakers } from '../world.ts'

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

/** Why a well-formed state could not be played on, as with a damaged or edited save. */
export function inconsistency(state: State): string | null {
  if (!seatsAgree(state)) return 'The seats do not match the players.'
  if (!cardsAreWhole(state)) return 'A card is missing, doubled or out of place.'
  if (!decisionFits(state)) return 'The decision does not fit the game.'
  return tradeFits(state) ? null : 'The open trade does not fit the hands.'
}

function seatsAgree({ players, hands, seat, globals }: State): boolean {
  const seats = players.length
  const bonusesAgree = globals.every((crisis) => crisis.type !== 'peace' || crisis.bonuses.length === seats)
  return hands.length === seats && seat < seats && bonusesAgree
}

function cardsAreWhole(state: State): boolean {
  const { developmentDeck, crisisDeck, hands, players, globals } = state
  const open = [...players.flatMap(({ crises }) => crises), ...globals]
  return (
    oneOfEach(developmentDeck.pile.concat(developmentDeck.discards, ...hands), DEVELOPMENTS.length) &&
    oneOfEach(crisisDeck.pile.concat(crisisDeck.discards, crisesInPlay(state)), CRISES.length) &&
    open.every(({ type, card }) => crisisCard(card).type === type) &&
    players.every(({ foresight }) => foresight <= crisisDeck.pile.length)
  )
}

function oneOfEach(cards: number[], size: number): boolean {
  return cards.length === size && new Set(cards).size === size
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
