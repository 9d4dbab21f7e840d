import type { TableUpdate } from '../../src-main/host/messages/table.ts'
import { medalNames } from '../ui/medals.ts'
import { listed } from '../ui/words.ts'

/** Who won, in a few words. In a scenario, what counts is the medal. */
export function verdict({ result, seats, viewer, scenario }: TableUpdate): string {
  if (scenario) return scenario.medal ? `${medalNames[scenario.medal]} medal` : 'No medal this time'
  const winners = result?.winners ?? []
  if (winners.length === 0) return 'Nobody wins'
  const others = winners.filter((seat) => seat !== viewer).map((seat) => seats[seat]?.name ?? '')
  const names = others.length < winners.length ? ['You', ...others] : others
  const subject = listed(names)
  if (winners.length > 1) return `${subject} share the win`
  return others.length === 0 ? 'You win' : `${subject} wins`
}
