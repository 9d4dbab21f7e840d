import { createHash } from 'node:crypto'
import { z } from 'zod'
import type { Preferences } from './preferences.ts'

const guest = z.object({ id: z.string(), name: z.string() })
export type Guest = z.infer<typeof guest>

const party = z.object({
  code: z.string(),
  /** What a big screen gives in place of the join code. */
  screenCode: z.string().optional(),
  occasion: z.string().nullable(),
  guests: z.array(guest),
  /** The ids of the guests who are ready, and the deal that they are ready for. */
  ready: z.object({ deal: z.string(), guests: z.array(z.string()) }).optional(),
})
/** The table that is open, or was when the host stopped: its join code, and those who have given it. */
export type Party = z.infer<typeof party>

/** By player: the guest who holds that place. */
const claims = z.record(z.string(), guest)
export type Claims = z.infer<typeof claims>

const claimsKey = (id: string) => `lan/claims/${id}`

/** A device proves itself with its token. Only this digest is stored, or shown to others. */
export function guestId(token: string): string {
  return createHash('sha256').update(token).digest('base64url').slice(0, 22)
}

/** Who plays what over the LAN. It is kept apart from the games, so that no copy or export carries it. */
export class Guests {
  readonly #preferences: Preferences

  constructor(preferences: Preferences) {
    this.#preferences = preferences
  }

  party(): Party | null {
    return this.#preferences.get('lan/party', party) ?? null
  }

  putParty(kept: Party | null): void {
    this.#preferences.set('lan/party', kept)
  }

  claims(id: string): Claims {
    return this.#preferences.get(claimsKey(id), claims) ?? {}
  }

  putClaims(id: string, kept: Claims): void {
    this.#preferences.set(claimsKey(id), kept)
  }

  forgetClaims(id: string): void {
    this.#preferences.clear(claimsKey(id))
  }

  /** A guest's browser keeps its token by address and port, so the port is worth keeping too. */
  port(): number | undefined {
    return this.#preferences.get('lan/port', z.int())
  }

  putPort(port: number): void {
    this.#preferences.set('lan/port', port)
  }
}
