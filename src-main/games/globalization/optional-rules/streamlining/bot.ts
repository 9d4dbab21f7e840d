import type { Judge } from '../../bot/judge.ts'
import { afterAllElse, type Move } from '../../bot/move.ts'
import { loanFor } from '../../bot/purchases.ts'
import { money } from '../../content/figures.ts'
import { expenses } from '../../model/finances.ts'
import type { ActionOf } from '../../rules/moves/index.ts'
import { stacksAfter, STREAMLINING_PRICE } from './rule.ts'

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
