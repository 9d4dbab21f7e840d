import { randomInt } from 'node:crypto'
import { Mistake } from '../../engine/mistake.ts'

/** No 0, 1, I, L or O, which are easy to misread across a room. */
const alphabet = '23456789ABCDEFGHJKMNPQRSTUVWXYZ'
const codeLength = 6
const triesAllowed = 5
const lockout = 60_000

export function newJoinCode(): string {
  return Array.from({ length: codeLength }, () => alphabet.charAt(randomInt(alphabet.length))).join('')
}

/** Checks join codes, and makes an address that keeps guessing wait. */
export class JoinCodeGuard {
  readonly #misses = new Map<string, { count: number; last: number }>()

  check(address: string, typed: string, code: string, what = 'the join code'): void {
    const now = Date.now()
    for (const [other, { last }] of this.#misses) if (now - last >= lockout) this.#misses.delete(other)
    const count = this.#misses.get(address)?.count ?? 0
    if (count >= triesAllowed) throw new Mistake('Too many wrong codes. Wait a minute, then try again.')
    if (typed.replace(/[\s-]/g, '').toUpperCase() === code) return
    this.#misses.set(address, { count: count + 1, last: now })
    throw new Mistake(`That is not ${what}. It is on the host’s screen.`)
  }
}
