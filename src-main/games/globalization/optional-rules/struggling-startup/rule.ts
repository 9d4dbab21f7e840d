import { shuffle, type Chance } from '../../../../engine/chance.ts'
import type { Log, Seat } from '../../../../engine/game.ts'
import { at, range } from '../../../../engine/lists.ts'
import { STARTING_HAND } from '../../content/figures.ts'
import { REGIONS } from '../../content/regions.ts'
import type { Event } from '../../model/events.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { State } from '../../model/state.ts'
import { draw } from '../../rules/bank.ts'
import { newPlayer } from '../../rules/founding.ts'
import { optionalRule } from '../../rules/optional-rule.ts'

const STARTUP_HAND = 15

export const strugglingStartup = optionalRule({
  id: 'struggling-startup',
  name: 'Struggling Startup',
  text: `Start with no company: just ${STARTUP_HAND} cards and an office in a random region.`,
  kind: 'variation',
  amends: { found },
  entry: {
    icon: 'office',
    paragraph: `Nobody is dealt a company. Each player starts with ${STARTUP_HAND} Asset cards instead of ${STARTING_HAND}, and an office in a region picked at random.`,
    rulings: [
      'No two players start in the same region. That first office sets your initial market, and who goes first is left to chance.',
    ],
    changes: ['set-up'],
  },
})

function found(ruleset: Ruleset, state: State, chance: Chance, log: Log<Event>): Seat {
  const regions = shuffle(range(REGIONS.length), chance)
  const seats = range(ruleset.seats)
  for (const seat of seats) {
    const region = at(regions, seat)
    state.players.push(newPlayer(ruleset, region, []))
    log?.push({ type: 'startedUp', seat, region, reveals: true })
  }
  for (const seat of seats) draw({ ruleset, state, chance, log }, seat, STARTUP_HAND, 'deal')
  const first = chance.below(ruleset.seats)
  log?.push({ type: 'goesFirst', seat: first, company: null })
  return first
}
