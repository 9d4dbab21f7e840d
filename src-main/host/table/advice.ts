import type { Advice, Gap } from '../../ai/coaching/advice.ts'
import type { GameInfo } from '../../engine/module.ts'
import type { Audience } from '../../engine/presenter.ts'
import type { Strategist } from '../../engine/strategist.ts'
import { inScore, percent } from '../../engine/words.ts'
import type { Parts } from '../match/parts.ts'
import type { Hint } from '../messages/table.ts'

/** A move in words, with what the evaluation likes about it, and how far the next best is behind. */
export function inWords(
  { module, presenter }: Parts,
  hard: Strategist,
  view: unknown,
  audience: Audience,
  { action, runnerUp }: Advice,
): Hint {
  const label = presenter.moveName(view, action, audience)
  const hint = { action, label, reason: hard.reason(view, action) }
  const next = runnerUp && presenter.moveName(view, runnerUp.action, audience)
  // Two forms of one move, such as borrowing nothing and borrowing only what is short, are no choice.
  if (!next || next === label) return hint
  return { ...hint, runnerUp: { ...runnerUp, label: next, text: gapText(module.info, runnerUp) } }
}

function gapText({ score }: GameInfo, { measure, gap }: Gap): string {
  if (gap === 0) return 'too close to call'
  return measure === 'margin'
    ? `about ${inScore(score, Math.round(gap))} worse`
    : `wins about ${percent(gap)} less often`
}
