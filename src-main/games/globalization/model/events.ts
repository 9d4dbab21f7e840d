import type { GameEvent, Seat } from '../../../engine/game.ts'
import type { LegacyEvent } from '../../../engine/legacies.ts'
import type { Card } from '../content/assets.ts'
import type { CompanyId } from '../content/companies.ts'
import type { RegionId } from '../content/regions.ts'
import type { Payment } from './payment.ts'

type Fact =
  /** `skipped` are the $10M companies that went under the deck first. */
  | { type: 'founded'; seat: Seat; company: CompanyId; skipped: CompanyId[] }
  /** `company` is the cheapest that was dealt, or null if chance decided. */
  | { type: 'goesFirst'; seat: Seat; company: CompanyId | null }
  /** `atLimit`: nobody knocked, so this round is the final one. */
  | { type: 'roundBegan'; round: number; atLimit: boolean }
  | { type: 'turnBegan'; seat: Seat; final: boolean }
  | {
      type: 'drew'
      seat: Seat
      reason: 'deal' | 'level' | 'handicap' | 'legacy' | 'revenue' | 'ipo'
      count: number
      /** By a Disaster. */
      halved: boolean
      secret?: { seats: Seat[]; cards: Card[] }
    }
  | LegacyEvent
  | { type: 'reshuffled'; count: number }
  | { type: 'paidExpenses'; seat: Seat; payment: Payment }
  | { type: 'defaulted'; seat: Seat; owed: number; paid: number }
  | { type: 'builtOffice'; seat: Seat; region: RegionId; payment: Payment }
  | { type: 'builtFactory'; seat: Seat; company: CompanyId; payment: Payment }
  /** The secret is the card taken, when there was no Lawyer to defend. */
  | { type: 'sued'; seat: Seat; rival: Seat; defended: boolean; secret?: { seats: Seat[]; card: Card } }
  /** `stricken` are the seats with an office there. */
  | { type: 'placedDisaster'; seat: Seat; region: RegionId; stricken: Seat[] }
  | { type: 'clearedDisaster'; seat: Seat; region: RegionId }
  | { type: 'reclaimed'; seat: Seat; company: CompanyId }
  | { type: 'tookOver'; seat: Seat; company: CompanyId; from: Seat; payment: Payment }
  /** Followed by the IPO's draw. */
  | { type: 'wentPublic'; seat: Seat; company: CompanyId }
  | { type: 'repaid'; seat: Seat; payment: Payment; debtLeft: number }
  | { type: 'knocked'; seat: Seat }
  | { type: 'heldPrivateAuction'; seat: Seat; card: Card; company: CompanyId }
  | { type: 'flipped'; seat: Seat; companies: CompanyId[] }
  | { type: 'putUp'; seat: Seat; company: CompanyId }
  | { type: 'bid'; seat: Seat; company: CompanyId; amount: number }
  | { type: 'passed'; seat: Seat; company: CompanyId }
  | { type: 'bought'; seat: Seat; company: CompanyId; auction: 'private' | 'public'; payment: Payment }
  /** The company goes under the deck. `noOffice`: nobody who might have bought it has an office there. */
  | { type: 'unsold'; company: CompanyId; auction: 'private' | 'public'; noOffice: boolean }
  /** `face` is from 1 to 6, and `amount` is the debt printed on it. */
  | { type: 'chargedInterest'; seat: Seat; face: number; amount: number; debt: number }
  | { type: 'gameEnded'; winners: Seat[]; scores: number[] }

type OptionalFact =
  | { type: 'startedUp'; seat: Seat; region: RegionId }
  | { type: 'insured'; seat: Seat }
  | { type: 'appealed'; seat: Seat; region: RegionId; amount: number }
  | { type: 'pledged'; seat: Seat; amount: number; total: number }
  | { type: 'appealFailed'; region: RegionId; total: number }
  /** `pledges` is what each seat paid. */
  | { type: 'relieved'; region: RegionId; pledges: number[] }
  | { type: 'streamlined'; seat: Seat; company: CompanyId; joined: CompanyId[]; payment: Payment }

export type Event = (Fact | OptionalFact) & Pick<GameEvent, 'reveals'>
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>
