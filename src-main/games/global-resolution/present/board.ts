import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import { capitalised, counted } from '../../../engine/words.ts'
import { CRISIS_TYPES, crisisCard, type CrisisId } from '../content/crises.ts'
import { developmentCard, type DevelopmentId } from '../content/developments.ts'
import { HAND_LIMIT, MARKERS_TO_CLOSE } from '../content/limits.ts'
import { NATIONS, type NationId } from '../content/nations.ts'
import { CRISIS_PLACES, HEARTLANDS, HIGH_SEAS, type Place } from '../content/places.ts'
import { HIGH_FROM, levelOf, lowestScore, STAT_NAMES, TRAITS } from '../content/stats.ts'
import { developmentPhrases } from '../content/text.ts'
import { activePlayer, crisesInPlay, toAct } from '../model/queries.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { GlobalCrisis, OpenCrisis } from '../model/state.ts'
import type { View } from '../model/view.ts'
import type {
  Board,
  CardFace,
  CardRow,
  CrisisChip,
  DeckPanel,
  GlobalPanel,
  NationPanel,
  TraitGauge,
} from './board-types.ts'
import { crisisFigure, crisisStatus, printedStatus } from './crisis-status.ts'
import { crisisEntry, crisisIcon, developmentEntry, nationEntry, typeEntry } from './entries.ts'
import { projectedFinish } from './finish.ts'
import { cardTarget, seatTarget, traitTarget } from './targets.ts'
import { statTitle, unbroken } from './words.ts'

const SHORT_NAMES: Partial<Record<NationId, string>> = { usa: 'USA', eu: 'EU' }

export function board(ruleset: Ruleset, view: View): Board {
  const { crisisDeck, developmentDeck } = view
  return {
    nations: view.players.map((_, seat) => nationPanel(view, seat)),
    globals: view.globals.map((crisis) => globalPanel(view, crisis)),
    decks: [
      {
        name: 'Crisis',
        entry: 'crises',
        size: crisisDeck.left,
        kinds: crisesLeft(ruleset, view),
        discards: crisisDeck.discards.map(crisisFace).reverse(),
      },
      {
        name: 'Development',
        entry: 'developments',
        size: developmentDeck.left,
        discards: developmentDeck.discards.map(developmentFace).reverse(),
      },
    ],
    foreseen: view.foreseen.map(crisisFace),
    hand: hand(view),
    shown: shown(view),
  }
}

/** Every card that is not face up is in the deck. */
function crisesLeft({ crises }: Ruleset, view: View): DeckPanel['kinds'] {
  const faceUp = new Set([...view.crisisDeck.discards, ...crisesInPlay(view)])
  return [...Map.groupBy(crises, (card) => crisisCard(card).type)]
    .sort(([, first], [, second]) => second.length - first.length)
    .map(([type, cards]) => ({
      name: CRISIS_TYPES[type].name,
      icon: typeEntry(type),
      entry: typeEntry(type),
      left: cards.filter((card) => !faceUp.has(card)).length,
    }))
}

function nationPanel(view: View, seat: Seat): NationPanel {
  const { nation, prestige, disengagement, crises } = at(view.players, seat)
  return {
    seat,
    id: nation,
    name: NATIONS[nation].name,
    short: SHORT_NAMES[nation] ?? NATIONS[nation].name,
    heartland: HEARTLANDS[nation],
    finish: projectedFinish(view, seat),
    entry: nationEntry(nation),
    target: seatTarget(seat),
    acting: toAct(view) === seat,
    prestige,
    disengagement,
    handSize: at(view.handSizes, seat),
    traits: traitGauges(view, seat),
    crises: [
      ...crises.map((crisis) => crisisChip(view, crisis, HEARTLANDS[nation])),
      ...passingCrisis(view, seat).map((card) => cardChip(view, card, HEARTLANDS[nation])),
    ],
  }
}

function traitGauges({ players, viewer }: View, seat: Seat): TraitGauge[] {
  const player = at(players, seat)
  const fullBar = Math.max(HIGH_FROM, ...players.flatMap((other) => TRAITS.map((trait) => other[trait])))
  return TRAITS.map((trait) => ({
    id: trait,
    name: statTitle(trait),
    short: STAT_NAMES[trait].short,
    entry: trait,
    target: seat === viewer ? traitTarget(trait) : undefined,
    value: player[trait],
    share: player[trait] / fullBar,
    mark: levelOf(player[trait]),
    lowest: player[trait] === lowestScore(player),
  }))
}

/** A card that is settled at once, such as a Scandal, is on the map while it is being decided. */
function passingCrisis(view: View, seat: Seat): CrisisId[] {
  const { decision, players, globals } = view
  if (view.seat !== seat || decision === null || !('card' in decision)) return []
  const stays = [...at(players, seat).crises, ...globals].some(({ card }) => card === decision.card)
  return stays ? [] : [decision.card]
}

function crisisChip(view: View, crisis: OpenCrisis, home: Place): CrisisChip {
  return {
    ...cardChip(view, crisis.card, home),
    figure: crisisFigure(crisis, view.viewer),
    status: crisisStatus(crisis, view.viewer),
  }
}

function cardChip({ decision }: View, card: CrisisId, home: Place): CrisisChip {
  const named = CRISIS_PLACES[crisisCard(card).name]
  return {
    name: crisisCard(card).name,
    kind: CRISIS_TYPES[crisisCard(card).type].name,
    icon: crisisIcon(card),
    entry: crisisEntry(card),
    status: printedStatus(card),
    current: decision !== null && 'card' in decision && decision.card === card,
    place: named ?? home,
    isExact: named !== undefined,
  }
}

function globalPanel(view: View, crisis: GlobalCrisis): GlobalPanel {
  const markers = 'markers' in crisis ? { placed: crisis.markers, needed: MARKERS_TO_CLOSE } : undefined
  return { ...crisisChip(view, crisis, HIGH_SEAS), markers }
}

function hand(view: View): CardRow | null {
  if (view.viewer === 'spectator') return null
  return {
    title: ['Your hand', handNote(view)].filter(Boolean).join(' · '),
    cards: view.hand.map((card) => ({ ...developmentFace(card), target: cardTarget(card) })),
  }
}

function handNote(view: View): string | null {
  if (view.decision?.kind === 'policy' && view.seat === view.viewer) {
    return `${counted(activePlayer(view).plays, 'play')} left`
  }
  const mustDiscard = view.hand.length > HAND_LIMIT && view.turn < view.lastTurn
  return mustDiscard ? `keep ${HAND_LIMIT} at the end of the turn` : null
}

function shown({ trade, seat, viewer }: View): CardRow | null {
  const cards = (viewer === seat ? trade?.returned : trade?.offered) ?? []
  return cards.length > 0 ? { title: 'On offer', cards: cards.map(developmentFace) } : null
}

function developmentFace(card: DevelopmentId): CardFace {
  const development = developmentCard(card)
  const entry = developmentEntry(card)
  return {
    name: development.name,
    icon: entry,
    entry,
    lines: cardLines(developmentPhrases(development)),
  }
}

/** Plain changes share a line. */
function cardLines(phrases: string[]): string[] {
  const changes = phrases.filter((phrase) => /^[+−]/.test(phrase))
  const lines = [changes.join(', '), ...phrases.filter((phrase) => !changes.includes(phrase))]
  return lines.filter(Boolean).map((line) => unbroken(capitalised(line)))
}

function crisisFace(card: CrisisId): CardFace {
  const { name } = crisisCard(card)
  return { name, icon: crisisIcon(card), entry: crisisEntry(card), lines: [printedStatus(card)] }
}
