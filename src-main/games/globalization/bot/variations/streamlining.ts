import type { ActionOf } from '../../actions.ts'
import { expenses } from '../../books.ts'
import { money, STREAMLINING_PRICE } from '../../figures.ts'
import { stacksAfter } from '../../variations/streamlining.ts'
import type { Judge } from '../judge.ts'
import { afterAllElse, type Move } from '../move.ts'
import { loanFor } from '../purchases.ts'

/** What a stack takes off each turn's expenses. */
function saving({ ruleset, view, now }: Judge, action: ActionOf<'streamline'>): number {
  return now.expenses - expenses(ruleset, { ...view, stacks: stacksAfter(ruleset, view, action) }, now.seat)
}

/** It counts on a stack for one turn only, since the next IPO may take a company out of it. */
export function streamlining(judge: Judge, action: ActionOf<'streamline'>): Move | null {
  if (judge.turnsLeft(judge.now.seat) === 0 || saving(judge, action) <= STREAMLINING_PRICE) return null
  return afterAllElse({ ...action, borrow: loanFor(judge, judge.now, STREAMLINING_PRICE) })
}

export function whyStreamline(judge: Judge, action: ActionOf<'streamline'>): string {
  return `For ${money(STREAMLINING_PRICE)} once, the stack takes ${money(saving(judge, action))} off each turn’s expenses.`
}
