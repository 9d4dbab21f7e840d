import type { Seat } from '../../../../engine/game.ts'
import { at } from '../../../../engine/lists.ts'
import { spoken, type Remark, type Speaker, type Wordings } from '../../../../engine/remarks.ts'
import type { StyleId } from '../../content/styles.ts'
import type { Event } from '../../model/events.ts'
import { warTakers } from '../../model/queries.ts'
import type { View } from '../../model/view.ts'

/** From this many recent offers on, pestering weighs more with a bot than any lead. */
const PESTERING = 2

/** A refusal turns on the bot's hand too, so its reason only says what raised the price. */
const REASONS = {
  pest: {
    plain: 'You ask so often that our price has risen.',
    hawk: 'Our patience with your offers is wearing thin.',
    diplomat: 'So many approaches make us cautious.',
    industrialist: 'The more you ask, the more we charge.',
    green: 'We grow weary of so many offers.',
  },
  leader: {
    plain: 'We ask more of the leader.',
    hawk: 'We do not arm the leader cheaply.',
    diplomat: 'With you in the lead, we must ask for more.',
    industrialist: 'The leader pays a higher price.',
    green: 'Those who have most should offer more.',
  },
  poorOffer: {
    plain: 'We see no fair trade in it.',
    hawk: 'It would leave us no stronger.',
    diplomat: 'With regret, we found no terms to suit us both.',
    industrialist: 'The figures do not add up.',
    green: 'We would give up more than we can spare.',
  },
  poorAnswer: {
    plain: 'That is not enough in return.',
    hawk: 'We do not settle for so little.',
    diplomat: 'We had hoped for more. Another time.',
    industrialist: 'That is below our price.',
    green: 'At that price we would rather keep what we have.',
  },
  onlyTaker: {
    plain: 'No other nation can take it on.',
    hawk: 'It must go to someone, and only you are left.',
    diplomat: 'We are sorry. There is nobody else to ask.',
  },
  conceded: { plain: 'You have the means to bear it.' },
  strongest: {
    plain: 'You are the best placed to bear it.',
    hawk: 'The strongest rival should carry this war.',
    diplomat: 'We turn to the nation best able to end it.',
    industrialist: 'You can afford it best.',
    green: 'The burden should fall on the strongest.',
  },
} satisfies Record<string, Wordings<StyleId>>

/** Why a bot refuses a trade or hands on a war. */
export function remark(
  event: Event,
  before: View,
  speaker: Speaker,
  conceded: readonly Seat[] = [],
): Remark | null {
  const say = (to: Seat, reason: keyof typeof REASONS) => spoken(to, REASONS[reason], speaker)
  if (event.type === 'decline') return say(event.rival, objectionTo(event.rival, before, conceded))
  if (event.type === 'withdraw') return say(event.rival, 'poorAnswer')
  if (event.type !== 'respond' || !('target' in event.action)) return null
  // A forced move may come late in its step, when the view is out of date.
  const isOnlyTaker = event.forced || warTakers(before).length === 1
  const { target } = event.action
  if (isOnlyTaker) return say(target, 'onlyTaker')
  return say(target, conceded.includes(target) ? 'conceded' : 'strongest')
}

function objectionTo(proposer: Seat, { players }: View, conceded: readonly Seat[]) {
  const { recentOffers = 0, prestige } = at(players, proposer)
  if (recentOffers >= PESTERING) return 'pest'
  if (conceded.includes(proposer)) return 'poorOffer'
  return players.every((other, seat) => seat === proposer || other.prestige < prestige)
    ? 'leader'
    : 'poorOffer'
}
