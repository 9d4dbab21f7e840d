import { z } from 'zod'
import { remove } from '../../../../engine/lists.ts'
import { DISASTER, holds } from '../../content/assets.ts'
import { REGIONS, theRegion, type RegionId } from '../../content/regions.ts'
import type { Actor } from '../../model/play.ts'
import { discard, discardFromHand } from '../bank.ts'
import { region } from '../fields.ts'
import { lacking, move, type Reason } from './move.ts'

export const clearDisaster = move({
  schema: z.strictObject({ type: z.literal('clearDisaster'), region }),
  stages: ['transactions'],
  list({ view, hand }, out) {
    if (!holds(hand, DISASTER)) return
    for (let region = 0; region < REGIONS.length; region++) {
      if (view.disasters.includes(region)) out.push({ type: 'clearDisaster', region })
    }
  },
  refusal: (player, { region }) => lacking(player, DISASTER) ?? againstClearing(player, region),
  apply({ state, log }, { region }) {
    const { seat } = state.turn
    discardFromHand(state, seat, DISASTER)
    remove(state.disasters, region)
    discard(state, DISASTER)
    log?.push({ type: 'clearedDisaster', seat, region })
  },
})

function againstClearing({ view }: Actor, region: RegionId): Reason {
  return view.disasters.includes(region) ? null : `There is no Disaster to clear in ${theRegion(region)}.`
}
