import type { Seat } from '../../../../engine/game.ts'
import { at, range } from '../../../../engine/lists.ts'
import type { Field, Option, Prompt } from '../../../../engine/prompt.ts'
import { listedPieces, type Sentence } from '../../../../engine/sentence.ts'
import type { Action } from '../../actions.ts'
import { DISASTER } from '../../assets.ts'
import type { EventOf } from '../../events.ts'
import { money } from '../../figures.ts'
import { planPayment } from '../../payment.ts'
import type { Appeal } from '../../state.ts'
import { hasOffice } from '../../table.ts'
import {
  disasterRelief,
  mayPledge,
  mostToPledge,
  RELIEF_PRICE,
  stillNeeded,
} from '../../variations/disaster-relief.ts'
import { theRegion, type RegionId } from '../../world.ts'
import { regionChoice, verb } from '../menu/verb.ts'
import { consequences } from '../outlook.ts'
import { moneyField } from '../paying.ts'
import type { Details } from '../preview.ts'
import type { PublicScene, Scene } from '../scene.ts'
import { notable, type Line, type Voice } from '../voice.ts'
import { cardTerm, eachRival, figure, object, say, term } from '../words.ts'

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

function isAsked({ view }: PublicScene, seat: Seat): boolean {
  const player = at(view.players, seat)
  return seat === view.turn.seat || mayPledge(player, player.handSize)
}

/** The seats that the appeal has yet to ask after this one. */
function laterSeats(scene: PublicScene): Seat[] {
  const { ruleset, view, seat } = scene
  const clockwise = range(ruleset.seats, view.turn.seat).map((place) => place % ruleset.seats)
  return clockwise.slice(clockwise.indexOf(seat) + 1).filter((rival) => isAsked(scene, rival))
}

export function appealOption(scene: Scene): Option[] {
  const { ruleset, view, seat } = scene
  if (!ruleset.optionalRules.includes(disasterRelief) || view.disasters.length === 0) return []
  const hurts = (region: RegionId) => Number(hasOffice(view, seat, region))
  const option = verb(scene, {
    id: 'appeal',
    label: 'Relief',
    icon: 'relief',
    key: 'region',
    question: `Raise ${money(RELIEF_PRICE)} between you to clear`,
    objects: view.disasters.toSorted((first, second) => hurts(second) - hurts(first)),
    choice: regionChoice,
    action: (region) => ({ type: 'appeal', region, amount: usualPledge(scene, region, laterSeats(scene)) }),
    terms: pledgeField(mostToPledge(scene)),
  })
  return [option]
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

export function pledgeLabel(amount: number): string {
  return `Pledge ${amount === 0 ? 'nothing' : money(amount)}`
}

export function pledging(scene: Scene, region: RegionId, amount: number): Details {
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
  return { facts: [outcome, ...relieved] }
}

type ReliefEvent = EventOf<'appealed' | 'pledged' | 'appealFailed' | 'relieved'>

export function reliefLine({ does, audience }: Voice, event: ReliefEvent): Line {
  const pledged = (amount: number) => (amount > 0 ? figure(amount) : 'nothing')
  switch (event.type) {
    case 'appealed':
      return {
        sentence: say`${does(event.seat, 'appeal')} for ${term('relief', disasterRelief.id)} in ${theRegion(event.region)}, pledging ${pledged(event.amount)}.`,
      }
    case 'pledged':
      return {
        sentence: say`${does(event.seat, 'pledge')} ${pledged(event.amount)}${event.amount > 0 ? say`, making ${figure(event.total)}` : []}.`,
      }
    case 'appealFailed':
      return {
        sentence: say`The appeal for ${theRegion(event.region)} falls ${figure(RELIEF_PRICE - event.total)} short, so nobody pays.`,
      }
    case 'relieved': {
      const payers = range(event.pledges.length).filter((seat) => at(event.pledges, seat) > 0)
      const names = listedPieces(payers.map((seat) => object(audience, seat)))
      const sentence = say`The ${cardTerm(DISASTER)} in ${theRegion(event.region)} is cleared, with ${figure(RELIEF_PRICE)} from ${names}.`
      return notable('relief', sentence, payers)
    }
  }
}
