import { levels } from '../../src-main/engine/levels.ts'
import { games } from '../../src-main/games/index.ts'
import { rounded } from './measure.ts'
import { styleTrial } from './style-trial.ts'

/** Each deal is played four times. */
const deals = {
  'global-resolution': { random: 200, easy: 200, normal: 200, hard: 75 },
  globalization: { random: 200, easy: 200, normal: 200, hard: 200 },
}

export default function styles() {
  return games.flatMap((module) =>
    module.info.styles.flatMap(({ id }) => levels.map((level) => row(module, level, id))),
  )
}

function row(module, level, style) {
  const each = deals[module.info.id][level]
  const { won, error, margin, own, plain } = styleTrial(module, level, style, { deals: each })
  return {
    bot: `${level}:${style}`,
    games: 4 * each,
    signatures: rounded(own),
    'plain bot’s': rounded(plain),
    times: rounded(own / plain),
    'wins %': rounded(100 * won),
    '± (95%)': rounded(196 * error),
    margin: rounded(margin, 0),
  }
}
