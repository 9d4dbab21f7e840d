import { traceOf } from './errors.ts'
import { Mistake } from './mistake.ts'

/** Writes a line to the log file. */
export type Report = (message: string) => void

/** What to tell a person about a failure. A bug's details go to the log file, and not to the page. */
export function explain(error: unknown, report: Report): string {
  if (error instanceof Mistake) return error.message
  report(traceOf(error))
  return 'Something went wrong inside Worldstage. Your game is as it was; the log file has the details.'
}
