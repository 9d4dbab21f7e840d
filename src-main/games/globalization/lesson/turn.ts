import { KNOCK_BONUS, money } from '../content/figures.ts'
import { expenses } from '../model/finances.ts'
import { netWorth } from '../model/net-worth.ts'
import { isFinalRound } from '../model/queries.ts'
import type { Scene } from '../present/scene.ts'
import type { Advice } from './advice.ts'

export function onExpenses({ ruleset, view, seat, holdings }: Scene): Advice {
  const owed = expenses(ruleset, view, seat)
  const action = { type: 'payExpenses', borrow: null } as const
  if (view.round === 1) {
    return {
      title: 'Welcome',
      text:
        `You run a corporation, and the race is to a net worth of ${money(ruleset.knockTarget)}. ` +
        `Each turn your companies draw you cards, mostly cash, and then cost you expenses: ${money(owed)} today. ` +
        'The guide picks each move, and the gold button makes it.',
      action,
    }
  }
  const how =
    holdings.cash < owed
      ? `You hold only ${money(holdings.cash)}, so the Bank lends you the rest.`
      : 'Standing orders can pay this for you in future.'
  return {
    title: 'A new turn',
    text: `The standings show who is ahead, and the log tells what your rival did: click any bold word there for its rule. You have drawn your cards, and owe ${money(owed)}. ${how}`,
    action,
  }
}

export function onEnding({ ruleset, view }: Scene): Advice {
  const action = { type: 'endTransactions' } as const
  if (view.round === 1) {
    return {
      title: 'On to the auction',
      text:
        'You may make as many transactions as you like, in any order, and the rest can wait. ' +
        'Keep your cash for the auction that ends each turn, which is where most companies are bought.',
      action,
    }
  }
  return {
    title: 'How the knock wins',
    text:
      `Once you are worth ${money(ruleset.knockTarget)} with no debt, choose Knock here: it adds ${money(KNOCK_BONUS)}, and your rival gets one last turn. ` +
      'Then the highest net worth with no debt wins. For now, go to auction.',
    action,
  }
}

export function farewell({ ruleset, view, holdings }: Scene): Advice {
  const worth = `You are worth ${money(netWorth(ruleset, holdings))}`
  const goal = money(ruleset.knockTarget)
  const knock =
    holdings.debt > 0
      ? `at ${goal} once your ${money(holdings.debt)} of debt is repaid`
      : `at ${goal} with no debt`
  const plan = isFinalRound(ruleset, view)
    ? `${worth}, and this is the final round. Clear any debt, since the highest net worth without it wins.`
    : `${worth}, and can knock ${knock}. ` +
      'Keep going public and reclaiming, and spend the cash on completing Power Combinations.'
  return { title: 'Over to you', text: `${plan} Whenever you are unsure, Hint suggests a move.` }
}
