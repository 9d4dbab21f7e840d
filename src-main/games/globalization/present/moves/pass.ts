import { range } from '../../../../engine/lists.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import { mayBid, stageOf } from '../../model/queries.ts'
import { bidOrder } from '../../orders/order.ts'
import type { PublicScene } from '../scene.ts'
import { say } from '../words.ts'
import type { Words } from './move-words.ts'

export const passWords: Words<'pass', 'passed'> = {
  button: () => 'Pass',
  preview(scene) {
    const { ruleset, view } = scene
    if (ruleset.passIsFinal) return {}
    const order = bidOrder(view, stageOf(view, 'bidding').company, 0)
    return { facts: afterPassing(scene), keep: { label: 'Pass for me until this auction ends', order } }
  },
  publicFacts: (scene) => (scene.ruleset.passIsFinal ? [] : afterPassing(scene)),
  lines: {
    passed: ({ does }, event) => ({ sentence: say`${does(event.seat, 'pass')}.` }),
  },
}

/** Where a pass is not final, it still ends the auction if nobody is left to ask. */
function afterPassing({ ruleset, view, seat }: PublicScene): Fact[] {
  const { company, high, passed } = stageOf(view, 'bidding')
  const isLast = range(ruleset.seats).every(
    (other) =>
      other === seat ||
      other === high?.seat ||
      passed.includes(other) ||
      !mayBid(ruleset, view, other, company),
  )
  return [{ label: 'Then', value: isLast ? 'the auction ends' : 'you are asked again if someone bids' }]
}
