import type { Stage } from '../../rules/moves/move.ts'
import type { Words } from './words.ts'

const BUTTONS: Partial<Record<Stage, string>> = {
  offer: 'Make no offer',
  convert: 'Do not convert',
  policy: 'Play nothing',
}

export const passWords: Words<'pass'> = {
  button: (_, { view: { decision } }) => (decision && BUTTONS[decision.kind]) ?? 'Pass',
  lines: {},
}
