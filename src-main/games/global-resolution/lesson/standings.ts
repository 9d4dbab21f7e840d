import { at } from '../../../engine/lists.ts'
import { CARDS_DRAWN } from '../content/limits.ts'
import type { View } from '../model/view.ts'
import { learnerIn, RIVAL, type Advice } from './advice.ts'

export function welcome({ lastTurn }: View): Advice {
  return {
    title: 'Welcome',
    text:
      `You lead the United States, and whoever has the most prestige (PP) after ${lastTurn} turns wins. ` +
      `Each turn opens with a quirk roll, ${CARDS_DRAWN} new cards and a chance to trade. ` +
      'The guide picks each move, and the gold button makes it: for now, keep your cards.',
    action: { type: 'pass' },
  }
}

export function secondTurn(view: View): Advice {
  return {
    title: 'Every turn goes the same way',
    text:
      `${score(view)}, and the log tells how each point came about. ` +
      'Click any bold word there to read its rule. ' +
      'There is no need to trade, so keep your cards.',
    action: { type: 'pass' },
  }
}

export function farewell(view: View): Advice {
  return {
    title: 'Over to you',
    text:
      `${score(view)}, and the most after turn ${view.lastTurn} wins. ` +
      'Keep raising whichever trait is lowest, and end your crises before they pile up. ' +
      'Whenever you are unsure, Hint suggests a move.',
  }
}

export function score(view: View): string {
  return `You have ${learnerIn(view).prestige} PP to the European Union’s ${at(view.players, RIVAL).prestige}`
}
