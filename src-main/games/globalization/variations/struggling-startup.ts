import { shuffle } from '../../../engine/chance.ts'
import type { Seat } from '../../../engine/game.ts'
import { at, range } from '../../../engine/lists.ts'
import type { Variation } from '../ruleset.ts'
import { draw } from '../turn/bank.ts'
import { newPlayer } from '../turn/founding.ts'
import type { Play } from '../types.ts'
import { REGIONS } from '../world.ts'

export const STARTUP_HAND = 15

export const strugglingStartup: Variation = {
  id: 'struggling-startup',
  name: 'Struggling Startup',
  text: `Start with no company: just ${STARTUP_HAND} cards and an office in a random region.`,
  kind: 'variation',
  amends: { found },
}

function found(play: Play): Seat {
  const { ruleset, state, chance, log } = play
  const regions = shuffle(range(REGIONS.length), chance)
  const seats = range(ruleset.seats)
  for (const seat of seats) {
    const region = at(regions, seat)
    state.players.push(newPlayer(region, []))
    log?.push({ type: 'startedUp', seat, region, reveals: true })
  }
  for (const seat of seats) draw(play, seat, STARTUP_HAND, 'deal')
  const first = chance.below(ruleset.seats)
  log?.push({ type: 'goesFirst', seat: first, company: null })
  return first
}
