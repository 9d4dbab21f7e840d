import { CONVERSION } from '../content/limits.ts'
import { STAT_NAMES } from '../content/stats.ts'
import type { View } from '../model/view.ts'
import { likelyConversion, lowestTrait } from '../orders/lowest-trait.ts'
import { statTitle } from '../present/words.ts'
import { learnerIn, type Advice } from './advice.ts'

export function onGrowth(view: View): Advice {
  const player = learnerIn(view)
  const trait = lowestTrait(player)
  const lowest = `${statTitle(trait)}, at ${player[trait]}`
  const action = { type: 'grow', trait } as const
  if (view.turn === 1) {
    return {
      title: 'Raise your lowest trait',
      text:
        'Your nation has four traits, and every turn the lowest of them is paid to you in prestige. ' +
        `Yours is ${lowest}, so give it this turn’s free point.`,
      action,
    }
  }
  return {
    title: 'Lowest trait again',
    text:
      `Your lowest trait is ${lowest}, so raise it. ` +
      'You will nearly always want this: tick “From now on” to make it a standing order, and the game will do it for you.',
    action,
  }
}

export function onConversion(view: View): Advice {
  const player = learnerIn(view)
  const { from, to, evensOut } = likelyConversion(player)
  const rule = `Once a turn you may swap ${CONVERSION.spends} points of one trait for ${CONVERSION.gains} of another.`
  if (!evensOut) {
    return {
      title: 'Nothing to spare',
      text: `${rule} Yours are close together, so keep them as they are.`,
      action: { type: 'pass' },
    }
  }
  return {
    title: 'Even them out',
    text:
      `${rule} ${STAT_NAMES[from].full} at ${player[from]} has points to spare, ` +
      `while ${STAT_NAMES[to].full} at ${player[to]} holds your prestige back.`,
    action: { type: 'convert', from, to },
  }
}
