import type { DossierSection } from '../../engine/dossier.ts'
import type { Seat } from '../../engine/game.ts'
import { at } from '../../engine/lists.ts'
import { placesBy, ranking } from '../../engine/standings.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Absence } from '../match/absences.ts'
import type { Match } from '../match/match.ts'
import type { Parts } from '../match/parts.ts'
import { orderCards } from '../match/standing-orders.ts'
import type { Previously } from '../messages/previously.ts'
import type { Seating } from './seating.ts'
import { audienceOf } from './table-update.ts'

const deviceOf = ({ held }: Seating) => held.join()
const readerOf = (seating: Seating) => `${deviceOf(seating)}/${seating.viewer}`

export function previouslyAt(match: Match, seating: Seating, absence: Absence | undefined): Previously {
  const { parts, snapshot } = match
  const { viewer, held } = seating
  const view = parts.game.view(snapshot.state, viewer)
  const scores = parts.presenter.standings(view)
  const orders = viewer === 'spectator' ? null : ordersOf(parts, snapshot, viewer)
  const openAgainst = (seat: Seat): DossierSection => ({
    title: `Open against ${seat === viewer ? 'you' : at(snapshot.seats, seat).name}`,
    empty: 'Nothing.',
    rows: parts.presenter.openAgainst?.(seat, view, audienceOf(snapshot, viewer)) ?? [],
  })
  // People who share a device see the public part together, and then each only if they have orders.
  const isNews =
    !absence?.told.has(deviceOf(seating)) || (!absence.told.has(readerOf(seating)) && !!orders?.length)
  return {
    since: absence?.since ?? null,
    isDue: !!absence && !snapshot.outcome && isNews,
    standings: placesBy(ranking(scores, snapshot.ending?.conceded))
      .map((place, seat) => ({ seat, score: at(scores, seat), place }))
      .sort((one, other) => one.place - other.place),
    open: (viewer === 'spectator' ? held : [viewer]).map(openAgainst),
    orders,
    move: whoseMove(match, seating),
  }
}

export function noteTold(seating: Seating, absence: Absence | undefined): void {
  absence?.told.add(deviceOf(seating)).add(readerOf(seating))
}

function ordersOf(parts: Parts, snapshot: Snapshot, seat: Seat): string[] {
  const { plan } = at(snapshot.seats, seat)
  const orders = orderCards(parts, snapshot, seat)
    .filter(({ on }) => on)
    .map(({ label, paused }) => (paused ? `${label} (paused)` : label))
  if (!plan?.steps.length) return orders
  return [
    plan.stop === null ? 'Play the plan that you committed' : `Your plan is on hold. ${plan.stop}`,
    ...orders,
  ]
}

function whoseMove({ toAct, snapshot }: Match, { viewer, asked }: Seating): string {
  if (toAct === null) return 'The game is over.'
  return asked === viewer ? 'It is your move.' : `It is ${at(snapshot.seats, toAct).name}’s move.`
}
