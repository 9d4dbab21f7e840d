import type { Action } from '../actions.ts'
import { pay } from '../data/effects.ts'
import { CONVERSION, FREE_LEVELS } from '../data/limits.ts'
import { scoreOf, TRAITS, type Trait } from '../data/stats.ts'
import { change, type Play } from '../play.ts'
import type { Decision, Player } from '../state.ts'
import { activePlayer, costRefusal } from '../world.ts'

type Conversion = Extract<Action, { type: 'convert' }>

export function askToGrow(): Decision {
  return { kind: 'grow' }
}

export function grow(play: Play, trait: Trait): Decision | null {
  const { seat } = play.state
  play.log?.push({ type: 'grow', seat, source: 'growth', changes: [] })
  change(play, seat, trait, FREE_LEVELS)
  const player = activePlayer(play.state)
  return TRAITS.some((from) => scoreOf(player, from) >= CONVERSION.spends) ? { kind: 'convert' } : null
}

export function convert(play: Play, { from, to }: Conversion): null {
  const { seat } = play.state
  play.log?.push({ type: 'convert', seat, source: 'growth', changes: [] })
  change(play, seat, from, -CONVERSION.spends)
  change(play, seat, to, CONVERSION.gains)
  return null
}

export function conversionRefusal(player: Player, { from, to }: Conversion): string | null {
  return from === to ? 'Choose two different traits.' : costRefusal(player, pay(CONVERSION.spends, from))
}

export function conversions(player: Player): Conversion[] {
  const actions: Conversion[] = []
  for (const from of TRAITS) {
    if (scoreOf(player, from) < CONVERSION.spends) continue
    for (const to of TRAITS) if (to !== from) actions.push({ type: 'convert', from, to })
  }
  return actions
}
