import type { Level } from '../../../engine/levels.ts'
import type { Character } from '../../../engine/styles.ts'
import type { StyleId } from '../content/styles.ts'
import type { Ruleset } from '../model/ruleset.ts'
import type { View } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import type { Liking } from './judge.ts'
import { isCornering, isExpansion, isOnCredit, isRaid, onCredit, shuttingOut } from './signatures.ts'

interface Nature {
  signature: (ruleset: Ruleset, view: View, action: Action) => boolean
  manner?: (ruleset: Ruleset, view: View, action: Action) => Action
  zeal: Record<Level, number>
}

/** Zeal is in $M. `npm run bench -- styles` shows what it does. */
const NATURES: Record<StyleId, Nature> = {
  raider: { signature: isRaid, zeal: { random: 70, easy: 20, normal: 20, hard: 70 } },
  builder: { signature: isExpansion, zeal: { random: 85, easy: 7, normal: 6, hard: 24 } },
  financier: {
    signature: isOnCredit,
    manner: onCredit,
    zeal: { random: 22, easy: 20, normal: 20, hard: 20 },
  },
  monopolist: {
    signature: isCornering,
    manner: shuttingOut,
    zeal: { random: 100, easy: 30, normal: 40, hard: 20 },
  },
}

export function characterOf(ruleset: Ruleset, style: StyleId): Character<View, Action> {
  const { signature, manner, zeal } = NATURES[style]
  return {
    zeal,
    isSignature: (view, action) => signature(ruleset, view, action),
    manner: manner && ((view, action) => manner(ruleset, view, action)),
  }
}

/** A style leaves every weight as it is, and adds to the worth of some moves. */
export function likingOf(character: Character<View, Action> | undefined, level: Level): Liking | undefined {
  return character && ((view, action) => (character.isSignature(view, action) ? character.zeal[level] : 0))
}
