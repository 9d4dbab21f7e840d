import type { Chapter, Entry } from '../../../../engine/reference.ts'
import { handicapsEntry } from '../../../../engine/start.ts'
import { capitalised, listed } from '../../../../engine/words.ts'
import {
  CARDS_DRAWN,
  CONVERSION,
  CRISES_FORESEEN,
  FREE_LEVELS,
  HAND_LIMIT,
  HANDICAP_PRESTIGE,
  OFFERS_A_TURN,
  PLAYS_A_TURN,
} from '../../content/limits.ts'
import { NATION_IDS, NATIONS, type NationId } from '../../content/nations.ts'
import { HIGH_FROM, LOW_UP_TO, STAT_NAMES, TRAITS, type Stat, type Trait } from '../../content/stats.ts'
import { PHASES, type Phase } from '../../model/state.ts'
import { nationEntry, phaseEntry } from '../entries.ts'
import { statTitle } from '../words.ts'
import { rulings } from './rulings.ts'
import { diceGrid, type Grid } from './tables.ts'

const STATS: Stat[] = [...TRAITS, 'prestige', 'disengagement']

const TRAIT_USES: Record<Trait, string> = {
  economy:
    'Economy pays for most things: stimulus packages, social programmes, recovery, aid, research and the environment.',
  defence:
    'Defence is worn down by wars and spent on crackdowns. It changes your rolls on the War table: +1 when High, −1 when Low.',
  social:
    'Social Stability suffers in nearly every crisis, and pays for austerity. It changes your rolls on the Diplomacy table: +1 when High, −1 when Low.',
  environment:
    'Environment pays for nothing in a crisis, but Disasters and neglect wear it down, and it counts like any other when it is your lowest trait.',
}

const PHASE_RULES: Record<Phase, Omit<Entry, 'id' | 'title'>> = {
  quirk: {
    icon: 'quirk',
    paragraphs: ['Each nation rolls a D10 on its own quirk table, and takes what comes.'],
    rulings: rulings(7),
  },
  opportunity: {
    icon: 'cards',
    paragraphs: [`Each player draws ${CARDS_DRAWN} Development cards.`],
    rulings: rulings(5),
  },
  trade: {
    icon: 'trade',
    paragraphs: [
      `Players may swap Development cards from their hands, or give them away. You can make ${OFFERS_A_TURN} offers a turn.`,
    ],
    rulings: rulings(8),
  },
  growth: {
    icon: 'growth',
    paragraphs: [
      `Each player adds ${FREE_LEVELS} to a trait of their choice, free.`,
      `They may then convert: ${CONVERSION.spends} points of one trait become ${CONVERSION.gains} point of another.`,
    ],
    rulings: rulings(9),
  },
  policy: {
    icon: 'policy',
    paragraphs: [
      `You have ${PLAYS_A_TURN} plays for the Development cards in your hand, and need not use them all.`,
    ],
    rulings: rulings(10, 11, 12),
  },
  prestige: {
    icon: 'prestige',
    paragraphs: [
      'Each player earns as many PP as their lowest trait. It is the steadiest income in the game, so it pays to keep all four traits level.',
    ],
  },
  crisis: {
    icon: 'crisis',
    paragraphs: [
      'Each player flips the top Crisis card and deals with it, then decides on the crises that they still hold and on every global card.',
    ],
    rulings: rulings(14, 15, 16, 17),
  },
  end: {
    icon: 'discard',
    paragraphs: [
      `Disasters and Economic crises take their toll, and each player discards down to ${HAND_LIMIT} cards.`,
    ],
    rulings: rulings(22, 6),
  },
}

export function basicsChapter(lastTurn: number): Chapter {
  return {
    title: 'The game',
    entries: [
      overview(lastTurn),
      traits(),
      ...TRAITS.map(traitEntry),
      ...otherTerms(),
      handicapsEntry(HANDICAP_PRESTIGE, 'PP'),
    ],
  }
}

export function turnChapter(): Chapter {
  const entries = PHASES.map((phase) => ({
    id: phaseEntry(phase),
    title: `${capitalised(phase)} phase`,
    ...PHASE_RULES[phase],
  }))
  return { title: 'The turn', entries }
}

export function nationsChapter(): Chapter {
  const entries = NATION_IDS.map((nation, rank) => ({
    id: nationEntry(nation),
    title: NATIONS[nation].name,
    icon: 'game',
    paragraphs: [`Rank ${rank + 1} in the order of play. ${NATIONS[nation].note}`],
    tables: [startGrid([nation]), diceGrid(nation)],
  }))
  return { title: 'Nations', entries }
}

function overview(lastTurn: number): Entry {
  return {
    id: 'overview',
    title: 'How to win',
    icon: 'game',
    paragraphs: [
      `Two to six players each lead a world power through the years around 1990 to 2010. Whoever has the most Prestige Points (PP) after turn ${lastTurn} wins.`,
      'Every turn pays you PP equal to your lowest trait. Build all four with Development cards, and keep crises from dragging any of them down.',
      `A turn has ${PHASES.length} phases: ${listed(PHASES.map(capitalised))}. In each, the nations act in order of rank, which is their order in this table.`,
      'D6, D10 and D20 are dice with that many sides, and 2D6 is two D6 added together.',
    ],
    tables: [startGrid(NATION_IDS)],
    rulings: rulings(4, 6),
  }
}

function traits(): Entry {
  return {
    id: 'traits',
    title: 'Traits, High and Low',
    icon: 'growth',
    paragraphs: [
      `A nation has four traits: ${listed(TRAITS.map(statTitle))}.`,
      `A trait is High at ${HIGH_FROM} or more, and Low at ${LOW_UP_TO} or less. On the board, a triangle pointing up marks High, one pointing down marks Low, and a nation’s lowest trait is boxed.`,
    ],
    rulings: rulings(1, 2, 3),
  }
}

function traitEntry(trait: Trait): Entry {
  const levels = `It is High (▲) at ${HIGH_FROM} or more and Low (▼) at ${LOW_UP_TO} or less. While it is your lowest trait it is boxed on the board, and sets the PP that you earn each turn.`
  return { id: trait, title: statTitle(trait), icon: trait, paragraphs: [TRAIT_USES[trait], levels] }
}

function otherTerms(): Entry[] {
  return [
    {
      id: 'prestige',
      title: statTitle('prestige'),
      icon: 'prestige',
      paragraphs: [
        'Your score. You earn your lowest trait in PP each turn, and win or lose more through Development cards and crises.',
      ],
      rulings: rulings(1),
    },
    {
      id: 'disengagement',
      title: statTitle('disengagement'),
      icon: 'disengagement',
      paragraphs: [
        'A DP gets you out of a war by handing it to a rival, at some cost in prestige. Only the Isolationism card gives you more than you start with.',
      ],
      rulings: rulings(19),
    },
    {
      id: 'looking',
      title: 'Looking at the next crises',
      icon: 'look',
      paragraphs: [
        `Some Development cards show you the top ${CRISES_FORESEEN} cards of the Crisis deck. The board lists them for you in the order that they will be flipped.`,
      ],
      rulings: rulings(13),
    },
  ]
}

function startGrid(nations: readonly NationId[]): Grid {
  return {
    caption: 'Starting scores, as printed',
    columns: ['Nation', ...STATS.map((stat) => STAT_NAMES[stat].short)],
    rows: nations.map((id) => [NATIONS[id].name, ...STATS.map((stat) => String(NATIONS[id].start[stat]))]),
  }
}
