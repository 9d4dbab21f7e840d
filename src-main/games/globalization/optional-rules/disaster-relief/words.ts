import type { Seat } from '../../../../engine/game.ts'
import { at, range } from '../../../../engine/lists.ts'
import type { Field, Option, Prompt } from '../../../../engine/prompt.ts'
import { listedPieces, type Piece, type Sentence } from '../../../../engine/sentence.ts'
import { DISASTER } from '../../content/assets.ts'
import { money } from '../../content/figures.ts'
import { theRegion, type RegionId } from '../../content/regions.ts'
import { planPayment } from '../../model/payment.ts'
import { hasOffice, stageOf } from '../../model/queries.ts'
import type { Appeal } from '../../model/state.ts'
import { notable } from '../../present/log/voice.ts'
import type { Words } from '../../present/moves/move-words.ts'
import type { Details } from '../../present/previews/details.ts'
import { consequences } from '../../present/previews/outlook.ts'
import { moneyField } from '../../present/prompts/paying.ts'
import { regionChoice, verb } from '../../present/prompts/verb.ts'
import type { PublicScene, Scene } from '../../present/scene.ts'
import { publicPeril } from '../../present/threats/peril.ts'
import { cardTerm, eachRival, figure, object, say, term } from '../../present/words.ts'
import type { Action } from '../../rules/moves/index.ts'
import { disasterRelief, mayPledge, mostToPledge, RELIEF_PRICE, stillNeeded } from './rule.ts'

export const appealWords: Words<'appeal', 'appealed'> = {
  lateVerb: appealVerb,
  button: (_scene, { amount }) => pledgeLabel(amount),
  name: (_scene, { region, amount }) => `Appeal for ${theRegion(region)}, pledging ${money(amount)}`,
  preview: (scene, { region, amount }) => pledging(scene, region, amount),
  lines: {
    appealed: ({ does }, event) => ({
      sentence: say`${does(event.seat, 'appeal')} for ${term('relief', disasterRelief.id)} in ${theRegion(event.region)}, pledging ${pledged(event.amount)}.`,
    }),
  },
}

export const pledgeWords: Words<'pledge', 'pledged' | 'appealFailed' | 'relieved'> = {
  button: (_scene, { amount }) => pledgeLabel(amount),
  preview: (scene, { amount }) => pledging(scene, stageOf(scene.view, 'appeal').region, amount),
  publicFacts: ({ view }, { amount }) => [
    { label: 'Still needed after this', value: money(stillNeeded(view) - amount) },
  ],
  publicWarning: (scene, { amount }) => (amount > 0 ? publicPeril(scene, scene.view) : null),
  lines: {
    pledged: ({ does }, event) => ({
      sentence: say`${does(event.seat, 'pledge')} ${pledged(event.amount)}${event.amount > 0 ? say`, making ${figure(event.total)}` : []}.`,
    }),
    appealFailed: (_voice, event) => ({
      sentence: say`The appeal for ${theRegion(event.region)} falls ${figure(RELIEF_PRICE - event.total)} short, so nobody pays.`,
    }),
    relieved({ audience }, event) {
      const payers = range(event.pledges.length).filter((seat) => at(event.pledges, seat) > 0)
      const names = listedPieces(payers.map((seat) => object(audience, seat)))
      const sentence = say`The ${cardTerm(DISASTER)} in ${theRegion(event.region)} is cleared, with ${figure(RELIEF_PRICE)} from ${names}.`
      return notable('relief', sentence, payers)
    },
  },
}

function pledged(amount: number): Piece {
  return amount > 0 ? figure(amount) : 'nothing'
}

function pledgeField(max: number): Field[] {
  return max === 0 ? [] : [moneyField({ key: 'amount', label: 'Your pledge', min: 0, max, step: 5 })]
}

/** A fair share among those who are stricken there, and nothing from one who is not. */
function usualPledge(scene: Scene, region: RegionId, stillToAsk: readonly Seat[]): number {
  const { view, seat } = scene
  if (!hasOffice(view, seat, region)) return 0
  const sharers = 1 + stillToAsk.filter((rival) => hasOffice(view, rival, region)).length
  return Math.min(mostToPledge(scene), Math.ceil(stillNeeded(view) / sharers))
}

function isAsked({ ruleset, view }: PublicScene, seat: Seat): boolean {
  return seat === view.turn.seat || mayPledge(ruleset, view, seat, at(view.players, seat).handSize)
}

/** The seats that the appeal has yet to ask after this one. */
function laterSeats(scene: PublicScene): Seat[] {
  const { ruleset, view, seat } = scene
  const clockwise = range(ruleset.seats, view.turn.seat).map((place) => place % ruleset.seats)
  return clockwise.slice(clockwise.indexOf(seat) + 1).filter((rival) => isAsked(scene, rival))
}

function appealVerb(scene: Scene): Option | null {
  const { view, seat } = scene
  if (view.disasters.length === 0) return null
  const hurts = (region: RegionId) => Number(hasOffice(view, seat, region))
  return verb(scene, {
    id: 'appeal',
    label: 'Relief',
    icon: 'relief',
    hotkey: 'A',
    key: 'region',
    question: `Raise ${money(RELIEF_PRICE)} between you to clear`,
    objects: view.disasters.toSorted((first, second) => hurts(second) - hurts(first)),
    choice: regionChoice,
    action: (region) => ({ type: 'appeal', region, amount: usualPledge(scene, region, laterSeats(scene)) }),
    terms: pledgeField(mostToPledge(scene)),
  })
}

export function pledgePrompt(scene: Scene, open: Appeal): Prompt {
  const prompt = appealPrompt(
    scene,
    open,
    usualPledge(scene, open.region, laterSeats(scene)),
    mostToPledge(scene),
  )
  return { ...prompt, subtitle: `${prompt.subtitle} · you hold ${money(scene.holdings.cash)}` }
}

/** It tells of no hand, beyond the sum that it starts at and the most that it offers. */
export function appealPrompt(
  scene: PublicScene,
  open: Appeal,
  amount: number,
  most: number,
): Prompt & { subtitle: string } {
  const action: Action = { type: 'pledge', amount }
  const nothing: Action = { type: 'pledge', amount: 0 }
  return {
    kind: 'appeal',
    eyebrow: `${disasterRelief.name} · your pledge`,
    title: `Relieve ${theRegion(open.region)}`,
    subtitle: `${money(stillNeeded(scene.view))} still needed`,
    icon: 'relief',
    entry: disasterRelief.id,
    notes: [rivalPledges(scene, open)],
    layout: 'cards',
    options: [{ id: 'pledge', label: 'Pledge cash', action, fields: pledgeField(most) }],
    initial: 'pledge',
    ...(most > 0 && { decline: { label: 'Pass', action: nothing } }),
  }
}

function rivalPledges(scene: PublicScene, { pledges }: Appeal): Sentence {
  const standing = (rival: Seat): Sentence => {
    if (!isAsked(scene, rival)) return ['cannot pledge']
    if (laterSeats(scene).includes(rival)) return ['comes after you']
    return at(pledges, rival) > 0 ? say`pledged ${figure(at(pledges, rival))}` : ['pledged nothing']
  }
  return eachRival(scene, standing)
}

function pledgeLabel(amount: number): string {
  return `Pledge ${amount === 0 ? 'nothing' : money(amount)}`
}

function pledging(scene: Scene, region: RegionId, amount: number): Details {
  const { view, hand } = scene
  const short = stillNeeded(view) - amount
  if (short > 0 && laterSeats(scene).length === 0) {
    return { facts: [{ label: 'The appeal fails', value: `${money(short)} short, and nobody pays` }] }
  }
  const relieved = consequences(scene, {
    payment: planPayment(amount, hand, { borrow: 0, spend: [] }),
    disasters: view.disasters.filter((other) => other !== region),
  })
  const outcome =
    short > 0
      ? { label: 'Only if rivals add', value: money(short) }
      : { label: 'The Disaster', value: 'is cleared at once' }
  return { ...relieved, facts: [outcome, ...relieved.facts] }
}
