import Database from 'better-sqlite3'
import { codeOf } from '../engine/errors.ts'
import { Mistake } from '../engine/mistake.ts'

export class Damaged extends Mistake {
  constructor(options?: ErrorOptions, what = 'saved game') {
    super(`This ${what} is damaged.`, options)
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

export class Displaced extends Mistake {
  constructor() {
    super(
      'The data folder has been moved, replaced or unplugged, so nothing was saved. Put it back, or export your game and restart Worldstage.',
    )
  }
}

const full = /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/

const advice: [code: RegExp, advice: string][] = [
  [full, 'The disk is full, so nothing was saved. Free some space and try again.'],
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

/** The system's name for a failure, whether or not `plainly` has put it into words. */
function rootCode(error: unknown): string {
  return String(codeOf(error instanceof Mistake ? error.cause : error))
}

export function isDiskFull(error: unknown): boolean {
  return full.test(rootCode(error))
}

/** The disk takes no write, though it may still be read. */
export function isWriteRefused(error: unknown): boolean {
  return isDiskFull(error) || /^(SQLITE_(IOERR|READONLY|CANTOPEN)|EACCES|EROFS)/.test(rootCode(error))
}
