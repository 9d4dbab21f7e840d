import { z } from 'zod'
import { DEVELOPMENTS } from '../content/developments.ts'
import { NATION_IDS } from '../content/nations.ts'
import { TRAITS } from '../content/stats.ts'

export const indexInto = (list: readonly unknown[]) => z.int().min(0).lt(list.length)

export const seat = indexInto(NATION_IDS)
export const trait = z.enum(TRAITS)
export const development = indexInto(DEVELOPMENTS)
export const developments = z.array(development).max(DEVELOPMENTS.length)
