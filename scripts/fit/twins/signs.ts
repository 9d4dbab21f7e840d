import type { Seat } from '../../../src-main/engine/game.ts'
import { at, range, sum } from '../../../src-main/engine/lists.ts'
import { crisisWorth } from '../../../src-main/games/global-resolution/bot/aftermath.ts'
import { worthsInOrder } from '../../../src-main/games/global-resolution/bot/cards.ts'
import { shapesOf } from '../../../src-main/games/global-resolution/bot/corrections.ts'
import type { Judgement, Outlook } from '../../../src-main/games/global-resolution/bot/outlook.ts'
import { situationOf } from '../../../src-main/games/global-resolution/bot/situation.ts'
import { HAND_LIMIT, PLAYS_A_TURN } from '../../../src-main/games/global-resolution/content/limits.ts'
import type { Stats } from '../../../src-main/games/global-resolution/content/stats.ts'
import { addTo } from '../win-chances.ts'
import type { Line } from './line.ts'

/** A worth in PP before any correction, and the signs whose fitted weights are added to it. */
export interface Estimate {
  worth: number
  signs: number[]
}

/** The first less the second. */
export function gap(one: Estimate, other: Estimate): Estimate {
  return combined([one, other], [1, -1])
}

function combined(estimates: Estimate[], shares: number[]): Estimate {
  const signs = at(estimates, 0).signs.map(() => 0)
  estimates.forEach((estimate, place) => {
    addTo(signs, estimate.signs, at(shares, place))
  })
  return { worth: sum(estimates.map(({ worth }, place) => worth * at(shares, place))), signs }
}

/** In the order of a `Correction`. */
export function ofTraits(plain: Judgement, outlook: Outlook, stats: Stats): Estimate {
  const worth = plain.worth(outlook, stats)
  const shapes = shapesOf(outlook, stats, worth)
  const signs: number[] = []
  for (const size of Object.values(situationOf(outlook))) for (const shape of shapes) signs.push(size * shape)
  return { worth, signs }
}

const crisisTypes = ['war', 'disaster', 'economic', 'living', 'crime']

/** All that a nation has as a turn opens: traits, cards and crises. */
export function ofNation(plain: Judgement, outlook: Outlook): Estimate {
  const { view, player, paydays, level } = outlook
  const traits = ofTraits(plain, outlook, player)
  const crises = sum(player.crises.map((crisis) => crisisWorth(view, crisis, paydays)))
  const cards = worthsInOrder(outlook, view.hand)
  const counts = [
    view.hand.length,
    view.globals.some(({ type }) => type === 'peace') ? view.hand.length : 0,
    player.disengagement,
    ...crisisTypes.map((wanted) => player.crises.filter(({ type }) => type === wanted).length),
  ]
  const signs = [
    ...traits.signs,
    crises,
    sum(cards.splice(0, PLAYS_A_TURN)),
    sum(cards.splice(0, HAND_LIMIT)),
    sum(cards),
    ...counts.flatMap((count) => [5 * count, 2 * level * count]),
  ]
  return { worth: traits.worth + crises, signs }
}

/** A seat's lead over its rivals' mean, as a turn opens or at the end. At the end it needs no signs. */
export function ofLead(plain: Judgement, own: Judgement, line: Line, seat: Seat): Estimate {
  const seats = range(line.state.players.length)
  const nations = seats.map((each) =>
    line.toAct === null
      ? { worth: at(line.state.players, each).prestige, signs: [] }
      : ofNation(plain, line.outlook(own, each)),
  )
  return combined(
    nations,
    seats.map((each) => (each === seat ? 1 : -1 / (seats.length - 1))),
  )
}
