import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import { spoken, type Remark, type Speaker, type Wordings } from '../../../../engine/remarks.ts'
import type { StyleId } from '../../content/styles.ts'
import type { Event, EventOf } from '../../model/events.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import type { View } from '../../model/view.ts'
import { standings } from '../progress.ts'

const REASONS = {
  deepPockets: { plain: 'You have the deepest pockets.' },
  richest: {
    plain: 'You are the one to beat.',
    raider: 'The biggest name makes the best target.',
    builder: 'You stand in the way of our plans.',
    financier: 'Your stock has risen too far.',
    monopolist: 'There is room for only one at the top.',
  },
  thinHand: {
    plain: 'The fewest cards make the weakest defence.',
    raider: 'You look poorly defended.',
    builder: 'A thin defence makes for a quick case.',
    financier: 'The fewest cards give us the best odds.',
    monopolist: 'The thinnest hand is the first to be squeezed.',
  },
  worthATry: {
    plain: 'It is worth a day in court.',
    raider: 'We take what we can.',
    builder: 'Our plans need funding.',
    financier: 'The return is worth the risk.',
    monopolist: 'What you lose, we gain.',
  },
} satisfies Record<string, Wordings<StyleId>>

/** Why a bot sues. */
export function remark(
  ruleset: Ruleset,
  event: Event,
  before: View,
  speaker: Speaker,
  conceded: readonly Seat[] = [],
): Remark | null {
  if (event.type !== 'sued') return null
  return spoken(event.rival, REASONS[motive(ruleset, event, before, speaker, conceded)], speaker)
}

/** Every level looks for a hand with no Lawyer in it, but only Hard leans on the richest. */
function motive(
  ruleset: Ruleset,
  { seat, rival }: EventOf<'sued'>,
  before: View,
  { level, style }: Speaker,
  conceded: readonly Seat[],
) {
  const hands = before.players.map(({ handSize }) => handSize)
  const others = [...hands.keys()].filter(
    (other) => other !== seat && other !== rival && at(hands, other) > 0,
  )
  if (others.length === 0) return 'worthATry'
  const tops = (figures: number[]) => others.every((other) => at(figures, other) < at(figures, rival))
  if (style === 'raider' && tops(hands)) return 'deepPockets'
  const worths = standings(ruleset, before)
  const leads = !conceded.includes(rival) && at(worths, rival) === Math.max(...worths) && tops(worths)
  if (level === 'hard' && leads) return 'richest'
  return tops(hands.map((size) => -size)) ? 'thinHand' : 'worthATry'
}
