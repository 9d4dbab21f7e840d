import type { Variation } from '../ruleset.ts'
import { disasterInsurance } from './disaster-insurance.ts'
import { disasterRelief } from './disaster-relief.ts'
import { extendedBankingHours } from './extended-banking-hours.ts'
import { knockerPlaysAgain, longGame } from './house-rules.ts'
import { streamlining } from './streamlining.ts'
import { strugglingStartup } from './struggling-startup.ts'

export const OPTIONAL_RULES: readonly Variation[] = [
  strugglingStartup,
  extendedBankingHours,
  disasterInsurance,
  disasterRelief,
  streamlining,
  knockerPlaysAgain,
  longGame,
]
