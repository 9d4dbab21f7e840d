import type { Option, Prompt } from '../../../../engine/prompt.ts'
import { counted, listed } from '../../../../engine/words.ts'
import type { Action } from '../../actions.ts'
import { DISASTER } from '../../assets.ts'
import { nextDraw } from '../../books.ts'
import { hasOffice } from '../../table.ts'
import { disasterInsurance } from '../../variations/disaster-insurance.ts'
import { theRegion } from '../../world.ts'
import { cardKey, targetOf } from '../keys.ts'
import { judged } from '../paying.ts'
import { aboutCards } from '../players.ts'
import type { Details } from '../preview.ts'
import type { Scene } from '../scene.ts'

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

export function drawLabel(scene: Scene, insured: boolean): string {
  return `Draw ${counted(cardsDrawn(scene, insured), 'card')}`
}

export function drawing(scene: Scene, insured: boolean): Details {
  const draw = { label: 'You draw', value: aboutCards(cardsDrawn(scene, insured)) }
  return { facts: insured ? [draw, { label: 'Disasters on the board', value: 'stay' }] : [draw] }
}
