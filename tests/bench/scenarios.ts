import { campaignScenarios } from '../../src-main/games/scenarios.ts'
import { simulate } from './measure.ts'

/** `WORLDSTAGE_GAME` keeps to one game's campaign. */
const { WORLDSTAGE_GAME: onlyGame, WORLDSTAGE_TRIES: tries = 200 } = process.env

export default function medalsEarned() {
  return campaignScenarios()
    .filter(({ game, puzzle }) => !puzzle && game === (onlyGame ?? game))
    .map(({ id }) => {
      const earned = (bot) => {
        const { medals } = simulate('--scenario', id, '--bots', bot, '--games', tries, '--seed', 'medals')
        return [medals.bronze, medals.silver, medals.gold].map((share) => Math.round(100 * share))
      }
      const [random, normal, hard] = ['random', 'normal', 'hard'].map(earned)
      const inBands = random[0] < 10 && normal[0] >= 40 && normal[0] <= 90 && hard[2] >= 5 && hard[2] <= 50
      return { id, random: random.join(' / '), normal: normal.join(' / '), hard: hard.join(' / '), inBands }
    })
}
