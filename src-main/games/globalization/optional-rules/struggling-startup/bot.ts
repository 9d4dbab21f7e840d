import type { Judge } from '../../bot/judge.ts'
import type { RegionId } from '../../content/regions.ts'
import { officePrice } from '../../model/finances.ts'
import { isOn } from '../../model/ruleset.ts'
import { strugglingStartup } from './rule.ts'

/** The least that an office is worth before its first company: it draws nothing until it can bid for one. */
const REACH = 60
/** The cash that it keeps for that company. With no revenue, it could never repay a loan. */
const NEST_EGG = 20

/** What an office adds beyond its usual worth. */
export function startingUp({ ruleset, view, now, weights }: Judge, region: RegionId): number {
  if (now.value > 0 || now.listed.length > 0 || !isOn(ruleset, strugglingStartup)) return 0
  if (now.spare - officePrice(now.setting.ruleset, view, now.seat, region) < NEST_EGG) return -Infinity
  return Math.max(0, REACH - weights.officeReach)
}
