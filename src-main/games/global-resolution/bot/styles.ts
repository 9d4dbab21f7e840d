import type { Level } from '../../../engine/levels.ts'
import type { StyleId } from '../content/styles.ts'
import type { Action } from '../rules/moves/index.ts'
import type { Styling } from './outlook.ts'

const SIGNATURES: Record<StyleId, Action['type'][]> = {
  hawk: ['war', 'crackDown'],
  diplomat: ['diplomacy', 'pressure'],
  industrialist: ['stimulus', 'research'],
  green: ['invest'],
}

const ZEAL: Record<Level, number> = { random: 0, easy: 1, normal: 1, hard: 1 }

export function styling(style: string | undefined, level: Level): Styling {
  if (style === undefined) return (plain) => plain
  const kinds = SIGNATURES[style as StyleId]
  return (plain) => ({
    ...plain,
    liking: (outlook, { type }) => (kinds.includes(type) ? ZEAL[level] * outlook.level : 0),
  })
}
