import { best } from '../../../engine/lists.ts'
import { counted, listed } from '../../../engine/words.ts'
import { developmentCard } from '../content/developments.ts'
import { HAND_LIMIT, PLAYS_A_TURN } from '../content/limits.ts'
import { lowestScore, STAT_NAMES, TRAITS } from '../content/stats.ts'
import { cardNames, developmentPhrases } from '../content/text.ts'
import type { ActorView } from '../model/view.ts'
import { leastUseful } from '../orders/card-order.ts'
import { trial } from '../present/previews/trial.ts'
import { rules } from '../rules/index.ts'
import { candidates, type Action } from '../rules/moves/index.ts'
import { LEARNER, learnerIn, SIDES, soundMove, type Advice } from './advice.ts'

const game = rules({ sides: SIDES, rules: [] })

export function onPolicy(view: ActorView, moves: readonly Action[]): Advice {
  const player = learnerIn(view)
  // In this order, a card that takes a discard gives up the least useful one.
  const plays = candidates({ ...view, hand: leastUseful(view, view.hand.length) }).filter(
    ({ type }) => type === 'play',
  )
  const action = best([soundMove(view), ...plays], (move) => lowestAfter(view, move))
  if (action.type !== 'play') {
    return {
      title: 'You may stop here',
      text: `${whyNoLift(view)}. You can keep up to ${HAND_LIMIT} for next turn.`,
      action,
    }
  }

  const card = developmentCard(action.card)
  const named = `${card.name} (${developmentPhrases(card).join(', ')})`
  const into = action.trait ? `, put into ${STAT_NAMES[action.trait].full},` : ''
  const before = lowestScore(player)
  const after = lowestAfter(view, action)
  const why =
    after > before
      ? `${named}${into} lifts your lowest trait from ${before} to ${after}.`
      : `${whyNoLift(view)}. ${named} is still worth playing.`
  const played = moves.filter(({ type }) => type === 'play').length
  if (played === 0) {
    return {
      title: 'Play a card',
      text: `You may play ${PLAYS_A_TURN} Development cards a turn, and you see what each will do before you commit. ${why}`,
      action,
    }
  }
  const lasting = `A point that you keep there pays ${counted(view.lastTurn - view.turn + 1, 'time')} before the game ends.`
  return {
    title: `${counted(player.plays, 'play')} left`,
    text: after > before && played === 1 ? `${why} ${lasting}` : why,
    action,
  }
}

export function onDiscard(view: ActorView, count: number): Advice {
  const cards = leastUseful(view, count)
  const cause =
    view.phase === 'quirk'
      ? 'This turn’s quirk costs you a card.'
      : `You may carry only ${HAND_LIMIT} cards into the next turn.`
  return {
    title: 'Keep what helps most',
    text: `${cause} Let ${cardNames(cards)} go: the rest do at least as much for your weak traits.`,
    action: { type: 'discard', cards },
  }
}

function whyNoLift(view: ActorView): string {
  const player = learnerIn(view)
  const score = lowestScore(player)
  const lowest = TRAITS.filter((trait) => player[trait] === score).map((trait) => STAT_NAMES[trait].short)
  return lowest.length > 1
    ? `${listed(lowest)} share last place at ${score}, and no one card lifts them together`
    : `No card is sure to lift ${listed(lowest)}, your lowest trait`
}

function lowestAfter(view: ActorView, action: Action): number {
  const stats = { ...learnerIn(view) }
  const changes = action.type === 'play' ? trial(game, view, action) : []
  for (const { seat, stat, by } of changes) if (seat === LEARNER) stats[stat] += by
  return lowestScore(stats)
}
