import { say } from '../words.ts'
import type { Words } from './move-words.ts'

export const passWords: Words<'pass', 'passed'> = {
  button: () => 'Pass',
  lines: {
    passed: ({ does }, event) => ({ sentence: say`${does(event.seat, 'pass')}.` }),
  },
}
