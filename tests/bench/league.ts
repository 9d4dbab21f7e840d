import { globalResolutionLeague } from './league-global-resolution.ts'
import { globalizationLeague } from './league-globalization.ts'

export default function league() {
  return [...globalResolutionLeague, ...globalizationLeague].flatMap((rows) => rows())
}
