import type { Option, Prompt } from '../../../../engine/prompt.ts'
import { counted, listed } from '../../../../engine/words.ts'
import { DISASTER, holds } from '../../content/assets.ts'
import { money } from '../../content/figures.ts'
import { theRegion } from '../../content/regions.ts'
import { expenses, nextDraw } from '../../model/finances.ts'
import { hasOffice, isFinalRound } from '../../model/queries.ts'
import { cardKey, targetOf } from '../../present/keys.ts'
import type { Words } from '../../present/moves/move-words.ts'
import { byOrder, warnings } from '../../present/previews/details.ts'
import { outlook } from '../../present/previews/outlook.ts'
import { judged } from '../../present/prompts/paying.ts'
import { hasOrder, type Scene } from '../../present/scene.ts'
import { peril } from '../../present/threats/peril.ts'
import { aboutCards, cardTerm, say, term } from '../../present/words.ts'
import type { Action } from '../../rules/moves/index.ts'
import { disasterInsurance } from './rule.ts'

export const drawWords: Words<'insure' | 'drawHalved', 'insured'> = {
  button: (scene, { type }) => `Draw ${counted(cardsDrawn(scene, type === 'insure'), 'card')}`,
  preview(scene, { type }) {
    const insured = type === 'insure'
    const draws = cardsDrawn(scene, insured)
    const owed = expenses(scene.ruleset, scene.view, scene.seat)
    const facts = [{ label: 'You draw', value: aboutCards(draws) }]
    if (insured) facts.push({ label: 'Disasters on the board', value: 'stay' })
    if (owed > 0 && hasOrder(scene, 'pay-in-cash'))
      facts.push(byOrder(`then pays ${money(owed)} of expenses, if cash allows`))
    const isChosen = holds(scene.hand, DISASTER) && isFinalRound(scene.ruleset, scene.view)
    return { facts, ...warnings(isChosen && peril(scene, outlook(scene, { draws }))) }
  },
  lines: {
    insured: ({ does }, event) => ({
      sentence: say`${does(event.seat, 'discard')} a ${cardTerm(DISASTER)} card as ${term('insurance', disasterInsurance.id)}.`,
    }),
  },
}

export function insurancePrompt(scene: Scene): Prompt {
  const { ruleset, view, seat } = scene
  const { cards, full } = nextDraw(ruleset, view, seat)
  const action: Action = { type: 'insure' }
  const insure = judged<Option>(scene, action, {
    id: 'insure',
    label: 'Discard a Disaster card',
    summary: `Draw all ${full}`,
    icon: 'insurance',
    target: targetOf.card(DISASTER),
    action,
    fields: [],
  })
  const halved: Option = {
    id: 'halved',
    label: 'Take the halved draw',
    summary: `Draw ${cards} of ${full}`,
    icon: cardKey(DISASTER),
    action: { type: 'drawHalved' },
    fields: [],
  }
  const stricken = view.disasters.filter((region) => hasOffice(view, seat, region))
  return {
    kind: 'insurance',
    eyebrow: 'Your turn · before the draw',
    title: disasterInsurance.name,
    subtitle: `You are stricken in ${listed(stricken.map(theRegion))}`,
    icon: 'insurance',
    entry: disasterInsurance.id,
    notes: insure.refusal ? [['You are asked anyway, so that rivals cannot tell what you hold.']] : [],
    layout: 'cards',
    options: [insure, halved],
    initial: (insure.refusal ? halved : insure).id,
  }
}

function cardsDrawn({ ruleset, view, seat }: Scene, insured: boolean): number {
  return nextDraw(ruleset, view, seat)[insured ? 'full' : 'cards']
}
