import type { Standings } from '../ai/tally.ts'
import type { GameInfo } from '../engine/module.ts'
import { figuresTable } from './table.ts'

const percent = (share: number) => `${(share * 100).toFixed(1)}%`
const whole = (number: number) => Math.round(number).toLocaleString('en')

/** A tournament's result, for people. */
export function standingsText(info: GameInfo, standings: Standings & { seconds: number }): string {
  const { games, finished, actions, seconds, rounds, bots, seats, medals } = standings
  const { prefix, suffix } = info.score
  const points = (score: number, plus = '') => {
    const sign = Math.round(Math.abs(score)) === 0 ? '' : score < 0 ? '−' : plus
    return `${sign}${prefix}${whole(Math.abs(score))}${suffix}`
  }
  const byTurnOrder = seats.some(({ seat }) => typeof seat === 'number')
  return [
    `${info.name}: ${whole(games)} played, ${whole(finished)} finished, ${whole(actions)} actions in ${seconds.toFixed(2)} s`,
    `${info.roundNoun}s: median ${rounds.median}, most ${rounds.max}`,
    figuresTable(
      ['Bot', 'Wins', '95% interval', 'Mean score', 'Margin', '95% interval'],
      bots.map(({ bot, winShare, low, high, meanScore, margin }) => [
        bot,
        percent(winShare),
        `${percent(low)} to ${percent(high)}`,
        points(meanScore),
        points(margin.mean, '+'),
        margin.low === null || margin.high === null
          ? 'too few games'
          : `${points(margin.low, '+')} to ${points(margin.high, '+')}`,
      ]),
    ),
    figuresTable(
      [byTurnOrder ? 'Turn order' : info.sideNoun, 'Wins'],
      seats.map(({ seat, winShare }) => [String(seat), percent(winShare)]),
    ),
    ...(medals
      ? [
          figuresTable(
            ['Medal', 'Earned'],
            Object.entries(medals).map(([medal, share]) => [medal, percent(share)]),
          ),
        ]
      : []),
  ].join('\n')
}
