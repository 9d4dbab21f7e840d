import type { Seat } from '../../../engine/game.ts'
import type { Target } from '../../../engine/prompt.ts'
import type { DevelopmentId } from '../content/developments.ts'
import type { Trait } from '../content/stats.ts'

export const seatTarget = (seat: Seat): Target => `seat:${seat}`
export const cardTarget = (card: DevelopmentId): Target => `card:${card}`
export const traitTarget = (trait: Trait): Target => `trait:${trait}`
