import { bidAfterPassing } from '../optional-rules/bid-after-passing/rule.ts'
import { defaultersPlayOn } from '../optional-rules/defaulters-play-on/rule.ts'
import { disasterInsurance } from '../optional-rules/disaster-insurance/rule.ts'
import { disasterRelief } from '../optional-rules/disaster-relief/rule.ts'
import { extendedBankingHours } from '../optional-rules/extended-banking-hours/rule.ts'
import { knockerPlaysAgain } from '../optional-rules/knocker-plays-again/rule.ts'
import { levelStart } from '../optional-rules/level-start/rule.ts'
import { longGame } from '../optional-rules/long-game/rule.ts'
import { streamlining } from '../optional-rules/streamlining/rule.ts'
import { strugglingStartup } from '../optional-rules/struggling-startup/rule.ts'

/** In the order of the New game screen, and of their moves among the candidates. */
export const OPTIONAL_RULES = [
  strugglingStartup,
  extendedBankingHours,
  disasterInsurance,
  disasterRelief,
  streamlining,
  knockerPlaysAgain,
  bidAfterPassing,
  defaultersPlayOn,
  longGame,
  levelStart,
]
