import Database from 'better-sqlite3'
import { codeOf } from '../engine/errors.ts'
import { Mistake } from '../engine/mistake.ts'

export class Damaged extends Mistake {
  constructor(options?: ErrorOptions) {
    super('This saved game is damaged.', options)
  }
}

/** Null in place of what is damaged. Any other failure is still thrown. */
export function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read()
  } catch (error) {
    if (error instanceof Damaged) return null
    throw error
  }
}

/** Another process wrote the slot after this one read it. */
export class Overtaken extends Mistake {
  constructor() {
    super('This game has moved on in another window, so the board now shows its latest state.')
  }
}

const advice: [code: RegExp, advice: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'The disk is full, so nothing was saved. Free some space and try again.'],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/,
    'The data folder cannot be written to, so nothing was saved. Make it writable and try again.',
  ],
  [/^SQLITE_(BUSY|LOCKED)/, 'Another program is holding the saved games. Try again in a moment.'],
  [
    /^SQLITE_IOERR/,
    'The disk reported a fault, so nothing was saved. Check it, or free some space, and try again.',
  ],
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'The file of saved games is damaged. Restart Worldstage to recover from a backup.',
  ],
]

/** Runs storage work, and puts any failure that a person can mend into plain words. */
export function plainly<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (cause) {
    const code = String(codeOf(cause))
    const words = advice.find(([pattern]) => pattern.test(code))?.[1]
    throw words ? new Mistake(words, { cause }) : cause
  }
}

export function isCorruption(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)
}
