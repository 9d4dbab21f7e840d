import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { capitalised, listed } from '../../../../engine/words.ts'
import {
  CRISIS_TYPES,
  crisisCard,
  type Crisis,
  type CrisisId,
  type CrisisType,
} from '../../content/crises.ts'
import { DECISION_LISTS, TOLLS, type Response } from '../../content/decision-lists.ts'
import {
  MAGNITUDE_DICE,
  MARKERS_TO_CLOSE,
  REFORM_DISCOUNT,
  TIMER_DICE,
  WAR_LIMIT,
} from '../../content/limits.ts'
import { TABLES } from '../../content/tables.ts'
import { costText } from '../../content/text.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { crisisEntry, crisisIcon, typeEntry } from '../entries.ts'
import { effectsText } from '../words.ts'
import { rulings } from './rulings.ts'
import { diceGrid, type Grid } from './tables.ts'

const TYPES = Object.keys(CRISIS_TYPES) as CrisisType[]

const TYPE_RULES: Record<CrisisType, Pick<Entry, 'paragraphs' | 'rulings'>> = {
  war: {
    paragraphs: [
      'A war stays with you until diplomacy succeeds, you appease the enemy, or you hand it to a rival. Fighting never ends it, but a military success earns PP and sets up a Diplomacy roll at a bonus. X is the card’s strategic value.',
      `You can hold ${WAR_LIMIT} wars. If you flip another, you must give it to a rival.`,
    ],
    rulings: rulings(18, 19, 20),
  },
  disaster: {
    paragraphs: [
      `Roll ${MAGNITUDE_DICE}D6 for the magnitude, and pay it off in ECO during End phases. Each turn that ends with some of it unpaid costs you ${effectsText(TOLLS.disaster)}.`,
    ],
    rulings: rulings(21),
  },
  environment: {
    paragraphs: [
      'A single chance to invest: each ECO buys a roll for a benefit. Passing it up harms your environment.',
    ],
    rulings: rulings(17),
  },
  economic: {
    paragraphs: [
      `It lasts ${TIMER_DICE}D6 turns unless you end or shorten it, and each turn that ends with it open costs you ${effectsText(TOLLS.economic)}. A successful financial reform also takes ${REFORM_DISCOUNT} turns off your next one.`,
    ],
    rulings: rulings(23, 24),
  },
  peace: {
    paragraphs: [
      'A global card, open until somebody signs an accord. To apply pressure, discard a Development card; each further card adds 1 to the roll.',
    ],
    rulings: rulings(25, 16),
  },
  aid: {
    paragraphs: [
      `A global card, open until the players have given ${MARKERS_TO_CLOSE} ECO between them. Giving earns prestige.`,
    ],
    rulings: rulings(25, 26),
  },
  scandal: { paragraphs: ['Own up or hush it up. Either way you roll once, and the card is gone.'] },
  crime: {
    paragraphs: [
      'It stays with you until a crackdown makes major busts, or you decriminalise it, which only some cards allow.',
    ],
    rulings: rulings(16),
  },
  technology: {
    paragraphs: [
      `A global card, open until the players have spent ${MARKERS_TO_CLOSE} ECO on it between them. Each ECO buys a roll for a discovery.`,
    ],
    rulings: rulings(25, 26, 17),
  },
  living: {
    paragraphs: ['It stays with you until a funded programme ends the crisis.'],
    rulings: rulings(16),
  },
  embarrassment: {
    paragraphs: [
      `There is nothing to decide. You take ${effectsText(TOLLS.embarrassment)}, and the card is gone.`,
    ],
  },
}

export function crisesChapter({ crises }: Ruleset): Chapter {
  return {
    title: 'Crises',
    entries: [deckEntry(crises.map(crisisCard)), globalCardsEntry(), ...TYPES.map(crisisTypeEntry)],
  }
}

export function crisisCardsChapter({ crises }: Ruleset): Chapter {
  return { title: 'Crisis cards', entries: crises.map(cardEntry) }
}

function deckEntry(deck: readonly Crisis[]): Entry {
  const rows = TYPES.map((type) => {
    const cards = deck.filter((crisis) => crisis.type === type)
    return [CRISIS_TYPES[type].name, String(cards.length), cards.map(cardLabel).join(', ')]
  })
  return {
    id: 'crises',
    title: 'The Crisis deck',
    icon: 'crisis',
    paragraphs: [
      `${deck.length} cards of ${TYPES.length} types, one of each card. A war’s strategic value follows its name.`,
    ],
    tables: [{ columns: ['Type', 'Cards', 'Names'], rows }],
    rulings: rulings(5),
  }
}

function globalCardsEntry(): Entry {
  const { peace, aid, technology } = CRISIS_TYPES
  return {
    id: 'global-cards',
    title: 'Global cards',
    icon: 'game',
    paragraphs: [
      `${listed([peace.name, aid.name, technology.name])} cards belong to nobody. They lie on the world’s table, and every player decides on each of them in every Crisis phase until it closes.`,
    ],
    rulings: rulings(25, 26),
  }
}

function crisisTypeEntry(type: CrisisType): Entry {
  const id = typeEntry(type)
  return { id, title: CRISIS_TYPES[type].name, icon: id, ...TYPE_RULES[type], tables: gridsOf(type) }
}

/** A card's entry carries the whole rule of its type, so that a click on the board answers everything. */
function cardEntry(card: CrisisId): Entry {
  const crisis = crisisCard(card)
  const { name, type } = crisis
  const rules = TYPE_RULES[type]
  return {
    id: crisisEntry(card),
    title: name,
    icon: crisisIcon(card),
    paragraphs: [cardFacts(crisis), ...rules.paragraphs],
    tables: gridsOf(type),
    rulings: rules.rulings,
  }
}

function cardFacts({ type, value, decriminalisable }: Crisis): string {
  const { name } = CRISIS_TYPES[type]
  if (value !== undefined) return `${name}, of strategic value ${value}.`
  if (decriminalisable === undefined) return `${name}.`
  return `${name}. It ${decriminalisable ? 'can' : 'cannot'} be decriminalised.`
}

function cardLabel({ name, value }: Crisis): string {
  return value === undefined ? name : `${name} (${value})`
}

function gridsOf(type: CrisisType): Grid[] {
  if (type === 'embarrassment') return []
  const responses = DECISION_LISTS[type]
  const choices = {
    caption: 'Your choices',
    columns: ['Choice', 'Price', 'What happens'],
    rows: responses.map((response) => [response.name, priceOf(response), outcomeOf(response)]),
  }
  return [choices, ...responses.flatMap(({ table }) => (table ? [diceGrid(table)] : []))]
}

function priceOf({ type, costs, boost, upTo }: Response): string {
  if (type === 'pressure') return '1 card, and 1 more for each +1'
  if (!costs) return 'Free'
  if (upTo) return `Up to ${upTo} ECO`
  const price = listed(costs.map(costText))
  return boost ? `${price}, and ${costText(boost)} more for each +1` : price
}

function outcomeOf({ type, effects = [], table, rolls, upTo, ends }: Response): string {
  const phrases = [effectsText(effects)]
  if (table) phrases.push(`${rolls ? `${rolls} rolls` : 'a roll'} on the ${TABLES[table].name} table`)
  if (type === 'recover') phrases.push('a point of magnitude is paid off')
  if (type === 'handOff') phrases.push('a rival takes the war')
  const outcome = phrases.filter(Boolean).join(', ')
  const each = upTo ? `${outcome} for each ECO` : outcome
  return capitalised([each, ends && 'the card is discarded'].filter(Boolean).join('; ')) || 'Nothing'
}
