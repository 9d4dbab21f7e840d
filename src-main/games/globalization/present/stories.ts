import type { Seat } from '../../../engine/game.ts'
import { varied, type PastRound, type Story } from '../../../engine/headlines.ts'
import { at } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import { AVERAGE_CARD, DISASTER } from '../content/assets.ts'
import { money } from '../content/figures.ts'
import { theRegion } from '../content/regions.ts'
import type { Event } from '../model/events.ts'
import { companyOf, type Ruleset } from '../model/ruleset.ts'
import { voiceOf, type Voice } from './log/voice.ts'
import { cardTerm, object, say, signed, term } from './words.ts'

/** A knock or a default settles the game, so only a change of leader outweighs it. */
const DECISIVE = 100_000
/** About what a halved draw costs one player: five cards. */
const HALVED_DRAW = 5 * AVERAGE_CARD

export function stories(ruleset: Ruleset, round: PastRound<Event>, audience: Audience): Story[] {
  const voice = voiceOf(ruleset, audience)
  const told = round.events.flatMap((event) => storyOf(voice, round.number, event) ?? [])
  return [...told, ...round.after.map((_, seat) => fortune(voice, round, seat))]
}

/** Power Combinations are in no event, and show only in how far net worth has moved. It counts no hand. */
function fortune({ does }: Voice, { number, before, after }: PastRound<Event>, seat: Seat): Story {
  const by = at(after, seat) - at(before, seat)
  const worth = term('visible net worth', 'net-worth')
  const rise = varied(
    number + seat,
    say`${does(seat, 'climb')} to a ${worth} of ${money(at(after, seat))}`,
    say`${does(seat, 'grow')} to ${money(at(after, seat))} in ${worth}`,
  )
  return {
    key: `${by < 0 ? 'falls' : 'rises'} ${seat}`,
    weight: Math.abs(by) / 2,
    seat,
    sentence: by < 0 ? say`${does(seat, 'slip')} to a ${worth} of ${money(at(after, seat))}` : rise,
    figure: { text: signed(by), tone: by < 0 ? 'bad' : 'good' },
  }
}

function storyOf({ ruleset, audience, does, company }: Voice, round: number, event: Event): Story | null {
  if (!('seat' in event)) return null
  const { seat } = event
  const about = (subject: number) => ({ key: `${event.type} ${seat} ${subject}`, seat })
  const valueOf = (id: number) => companyOf(ruleset, id).value
  const figure = (amount: number) => ({ text: money(amount), tone: 'neutral' }) as const
  switch (event.type) {
    case 'bought': {
      const { price } = event.payment
      const bought = company(event.company)
      const sentence =
        event.auction === 'private'
          ? say`${does(seat, 'buy')} ${bought} in a private auction`
          : price >= 2 * valueOf(event.company)
            ? say`${does(seat, 'pay')} far above its value for ${bought}`
            : say`${does(seat, varied(round + seat, 'win', 'acquire', 'secure'))} ${bought}`
      return {
        ...about(event.company),
        weight: valueOf(event.company) + price,
        sentence,
        figure: figure(price),
      }
    }
    case 'tookOver':
      return {
        ...about(event.company),
        weight: 3 * valueOf(event.company),
        sentence: say`${does(seat, 'take')} over ${company(event.company)} from ${object(audience, event.from)}`,
        figure: figure(event.payment.price),
      }
    case 'wentPublic':
      return {
        ...about(event.company),
        weight: valueOf(event.company),
        sentence: varied(
          round + seat,
          say`${does(seat, 'take')} ${company(event.company)} public`,
          say`${does(seat, 'float')} ${company(event.company)} on the market`,
        ),
      }
    case 'placedDisaster':
      return {
        ...about(event.region),
        weight: HALVED_DRAW * event.stricken.length,
        sentence: say`${does(seat, 'bring')} a ${cardTerm(DISASTER)} on ${theRegion(event.region)}`,
      }
    case 'sued':
      return {
        ...about(event.rival),
        weight: event.defended ? 0 : 2 * AVERAGE_CARD,
        sentence: say`${does(seat, 'win')} a lawsuit against ${object(audience, event.rival)}`,
      }
    case 'knocked':
      return {
        ...about(0),
        weight: DECISIVE,
        sentence: say`${does(seat, 'knock')}, and the ${term('final round', 'final-round')} begins`,
      }
    case 'defaulted':
      return { ...about(0), weight: DECISIVE, sentence: say`${does(seat, 'default')}, and cannot win` }
    default:
      return null
  }
}
