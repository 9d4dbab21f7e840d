import type { Standings } from '../ai/tally.ts'
import type { GameInfo } from '../engine/module.ts'
import { figuresTable } from './table.ts'

const percent = (share: number) => `${(share * 100).toFixed(1)}%`
const whole = (number: number) => Math.round(number).toLocaleString('en')

/** A tournament's result, for people. */
export function standingsText(info: GameInfo, standings: Standings & { seconds: number }): string {
  const { games, finished, actions, seconds, rounds, bots, seats } = standings
  const { prefix, suffix } = info.score
  const byTurnOrder = seats.some(({ seat }) => typeof seat === 'number')
  return [
    `${info.name}: ${whole(games)} played, ${whole(finished)} finished, ${whole(actions)} actions in ${seconds.toFixed(2)} s`,
    `${info.roundNoun}s: median ${rounds.median}, most ${rounds.max}`,
    figuresTable(
      ['Bot', 'Wins', '95% interval', 'Mean score'],
      bots.map(({ bot, winShare, low, high, meanScore }) => [
        bot,
        percent(winShare),
        `${percent(low)} to ${percent(high)}`,
        `${meanScore < 0 ? '−' : ''}${prefix}${whole(Math.abs(meanScore))}${suffix}`,
      ]),
    ),
    figuresTable(
      [byTurnOrder ? 'Turn order' : info.sideNoun, 'Wins'],
      seats.map(({ seat, winShare }) => [String(seat), percent(winShare)]),
    ),
  ].join('\n')
}
