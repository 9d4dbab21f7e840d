import type { Tally } from '../../../src-main/host/messages/career.ts'

export function winRate({ games, wins }: Tally): string {
  return games === 0 ? '–' : `${Math.round((100 * wins) / games)}%`
}

export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString('en-GB', { dateStyle: 'medium' })
}
