import type { Chapter, Entry } from '../../../../engine/reference.ts'
import {
  developmentCard,
  needsTarget,
  traitChoices,
  type Development,
  type DevelopmentId,
} from '../../content/developments.ts'
import { CARDS_DRAWN, HAND_LIMIT, PLAYS_A_TURN } from '../../content/limits.ts'
import { STAT_NAMES } from '../../content/stats.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { developmentEntry } from '../entries.ts'
import { developmentText } from '../words.ts'
import { rulings } from './rulings.ts'
import { diceGrid } from './tables.ts'

export function developmentsChapter(ruleset: Ruleset): Chapter {
  const { developments } = ruleset
  const cards = developments
    .map((card) => cardEntry(ruleset, card))
    .sort((first, second) => first.title.localeCompare(second.title, 'en'))
  const deck: Entry = {
    id: 'developments',
    title: 'The Development deck',
    icon: 'cards',
    paragraphs: [
      `${developments.length} cards, one of each. Every turn you draw ${CARDS_DRAWN}, may play ${PLAYS_A_TURN}, and keep at most ${HAND_LIMIT}. Cards can also be traded, or spent at Peace Talks.`,
    ],
    tables: [
      {
        columns: ['Card', 'Effect'],
        rows: developments.map((card) => [developmentCard(card).name, developmentText(card)]),
      },
    ],
    rulings: rulings(4, 10, 11, 12),
  }
  return { title: 'Development cards', entries: [deck, ...cards] }
}

function cardEntry({ minusIsLoss }: Ruleset, card: DevelopmentId): Entry {
  const development = developmentCard(card)
  const id = developmentEntry(card)
  const { cost } = development
  const loss =
    cost && minusIsLoss
      ? [`In this game you can play it even with no ${STAT_NAMES[cost.stat].short} to lose.`]
      : []
  return {
    id,
    title: development.name,
    icon: id,
    paragraphs: [`${developmentText(card)}.`, 'A Development card, played in the Policy phase.', ...loss],
    tables: development.effects.flatMap((effect) => (effect.type === 'roll' ? [diceGrid(effect.table)] : [])),
    rulings: rulings(...rulingsFor(development)),
  }
}

function rulingsFor(development: Development): number[] {
  const has = (type: string) => development.effects.some((effect) => effect.type === type)
  const numbers = []
  if (has('draw') || has('extraPlay')) numbers.push(10)
  if (development.cost || development.discards || has('allOthers') || traitChoices(development).length > 2)
    numbers.push(11)
  if (needsTarget(development)) numbers.push(12)
  if (has('look')) numbers.push(13)
  return numbers
}
