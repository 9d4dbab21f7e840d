import type { Words } from './move-words.ts'

export const declineWords: Words<'decline'> = { button: () => 'Decline', lines: {} }
