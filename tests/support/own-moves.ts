import { seedRecord } from './seed-save.ts'

/** A finished game in which the people made their moves by hand, as badly as `level` does. */
export function playedByHand(options) {
  const record = seedRecord({ until: 'end', ...options })
  for (const { move } of record.rounds.flatMap(({ steps }) => steps)) {
    if (move && record.snapshot.seats[move.seat].person) move.by = 'person'
  }
  return record
}
