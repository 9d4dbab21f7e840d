import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Mistake } from '../../engine/mistake.ts'
import { Displaced } from '../../saves/failures.ts'

export function copyNote(how: 'copied' | 'exported'): string {
  return `The host ${how} this game. A copy can show everyone's hand.`
}

/**
 * The mark that a game was exported while its log could not be written, so that the note is still owed.
 * It is an empty file, for which a full disk still has room, and which every process sees.
 */
export class OwedNote {
  readonly #file: string
  #isRemembered = false

  constructor(dataDir: string, id: string) {
    this.#file = join(dataDir, `exported-${encodeURIComponent(id)}`)
  }

  get isOwed(): boolean {
    return this.#isRemembered || existsSync(this.#file)
  }

  /** `refusal` is why the log could not be written. */
  owe(refusal: Mistake): void {
    try {
      writeFileSync(this.#file, '')
    } catch (cause) {
      // With the folder gone, this export may be all that is left of the game, so the mark is only in memory.
      if (refusal instanceof Displaced) {
        this.#isRemembered = true
        return
      }
      throw new Mistake(
        'An export of this game shows every hand, so its players must be told, and the data folder cannot be written to at all. Free some space there, or make it writable, and try again.',
        { cause },
      )
    }
  }

  clear(): void {
    this.#isRemembered = false
    rmSync(this.#file, { force: true })
  }
}
