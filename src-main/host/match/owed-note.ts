import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Mistake } from '../../engine/mistake.ts'

export function copyNote(how: 'copied' | 'exported'): string {
  return `The host ${how} this game. A copy can show everyone's hand.`
}

/**
 * The mark that a game was exported while its log could not be written, so that the note is still owed.
 * It is an empty file, for which a full disk still has room, and which every process sees.
 */
export class OwedNote {
  readonly #file: string

  constructor(dataDir: string, id: string) {
    this.#file = join(dataDir, `exported-${encodeURIComponent(id)}`)
  }

  get isOwed(): boolean {
    return existsSync(this.#file)
  }

  owe(): void {
    try {
      writeFileSync(this.#file, '')
    } catch (cause) {
      throw new Mistake(
        'An export of this game shows every hand, so its players must be told, and the data folder cannot be written to at all. Free some space there, or make it writable, and try again.',
        { cause },
      )
    }
  }

  clear(): void {
    rmSync(this.#file, { force: true })
  }
}
