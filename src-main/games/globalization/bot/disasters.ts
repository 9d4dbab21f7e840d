import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { RegionId } from '../content/regions.ts'
import type { Table } from '../model/state.ts'
import type { ActionOf } from '../rules/moves/index.ts'
import type { Judge } from './judge.ts'

export function disastersAfter(
  { disasters }: Table,
  { type, region }: ActionOf<'placeDisaster' | 'clearDisaster'>,
): RegionId[] {
  return type === 'placeDisaster' ? [...disasters, region] : disasters.filter((other) => other !== region)
}

/** What a change of Disasters is worth beyond the bot's own next draw. */
export function disasterWorth(judge: Judge, disasters: readonly RegionId[]): number {
  const { view, now, rivals, weights } = judge
  const setback = judge.setback((rival) => rival.withDisasters(disasters))
  if (weights.layers === 0) return setback

  // A second Disaster takes no more cards, but it keeps the first from being worth clearing.
  const added = (seat: Seat) => layersOn(view, seat, disasters) - layersOn(view, seat, view.disasters)
  let deepened = added(now.seat) && added(now.seat) * (judge.present - judge.worth(now.withDisasters([])))
  for (const { now: rival, weight } of rivals) {
    const harm = judge.rivalWorth(rival.withDisasters([])) - judge.rivalWorth(rival)
    deepened += weight * added(rival.seat) * harm
  }
  return setback + weights.layers * deepened
}

/** The Disasters on a seat's regions, after the first. */
function layersOn({ players }: Table, seat: Seat, disasters: readonly RegionId[]): number {
  const { offices } = at(players, seat)
  return Math.max(0, disasters.filter((region) => offices.includes(region)).length - 1)
}
