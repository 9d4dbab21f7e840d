import { z } from 'zod'
import { at } from '../../../../engine/lists.ts'
import { DISASTER, holds, take } from '../../content/assets.ts'
import { MAX_DISASTERS } from '../../content/figures.ts'
import { REGIONS, theRegion, type RegionId } from '../../content/regions.ts'
import type { Actor } from '../../model/play.ts'
import { seatsWithOffice } from '../../model/queries.ts'
import { region } from '../fields.ts'
import { lacking, move, type Reason } from './move.ts'

/** The card stays on the board until it is cleared. */
export const placeDisaster = move({
  schema: z.strictObject({ type: z.literal('placeDisaster'), region }),
  stages: ['transactions'],
  list({ view: { disasters }, hand }, out) {
    if (!holds(hand, DISASTER) || disasters.length >= MAX_DISASTERS) return
    for (let region = 0; region < REGIONS.length; region++) {
      if (!disasters.includes(region)) out.push({ type: 'placeDisaster', region })
    }
  },
  refusal: (player, { region }) => lacking(player, DISASTER) ?? againstDisaster(player, region),
  apply({ state, log }, { region }) {
    const { seat } = state.turn
    take(at(state.players, seat).hand, DISASTER)
    state.disasters.push(region)
    log?.push({ type: 'placedDisaster', seat, region, stricken: seatsWithOffice(state, region) })
  },
})

function againstDisaster({ view }: Actor, region: RegionId): Reason {
  if (view.disasters.includes(region)) return `There is already a Disaster in ${theRegion(region)}.`
  return view.disasters.length >= MAX_DISASTERS ? `The board already has ${MAX_DISASTERS} Disasters.` : null
}
