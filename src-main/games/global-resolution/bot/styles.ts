import type { Level } from '../../../engine/levels.ts'
import type { Character } from '../../../engine/styles.ts'
import type { Trait } from '../content/stats.ts'
import type { StyleId } from '../content/styles.ts'
import { openCrisis } from '../model/queries.ts'
import type { View } from '../model/view.ts'
import type { Action } from '../rules/moves/index.ts'
import type { Styling } from './outlook.ts'

interface Nature extends Character<View, Action> {
  /** The trait that it is as loath to convert as it is keen on its signature moves. */
  pride: Trait
}

/** Zeal is in levels, so it dies away as the game ends. `npm run bench -- styles` shows what it does. */
export const NATURES: Record<StyleId, Nature> = {
  hawk: {
    pride: 'defence',
    isSignature: (_, action) => builds(action, 'defence') || action.type === 'handOff',
    zeal: { random: 32, easy: 1.9, normal: 0.58, hard: 0.62 },
  },
  diplomat: {
    pride: 'social',
    isSignature: (view, action) => builds(action, 'social') || (action.type === 'diplomacy' && isUnwon(view)),
    zeal: { random: 30, easy: 1.5, normal: 0.53, hard: 0.56 },
  },
  industrialist: {
    pride: 'economy',
    isSignature: (_, action) =>
      (action.type === 'convert' && action.from === 'environment' && action.to === 'economy') ||
      (action.type === 'stimulus' && action.boost > 0),
    zeal: { random: 14, easy: 2.45, normal: 0.55, hard: 0.52 },
  },
  green: {
    pride: 'environment',
    isSignature: (_, action) => builds(action, 'environment'),
    zeal: { random: 30, easy: 1.45, normal: 0.45, hard: 0.54 },
  },
}

/** Leaves every weight as it is, and adds to the worth of some moves. */
export function styling(nature: Nature | undefined, level: Level): Styling {
  if (!nature) return (plain) => plain
  const taste = (view: View, action: Action) =>
    action.type === 'convert' && action.from === nature.pride ? -1 : Number(nature.isSignature(view, action))
  return (plain) => ({
    ...plain,
    liking: (outlook, action) => nature.zeal[level] * outlook.level * taste(outlook.view, action),
  })
}

function builds(action: Action, trait: Trait): boolean {
  return (
    (action.type === 'grow' && action.trait === trait) || (action.type === 'convert' && action.to === trait)
  )
}

/** After a Military Success every nation talks. */
function isUnwon(view: View): boolean {
  const war = view.decision?.kind === 'war' ? openCrisis(view, view.decision.card) : null
  return war?.type === 'war' && war.next !== 'diplomacy'
}
