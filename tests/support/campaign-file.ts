import { saveFormat } from '../../src-main/saves/format.ts'
import { sealedFile } from './save-file.ts'

/** The content of an exported campaign of these games, which must all have the same number of seats. */
export function campaignOf(games) {
  const players = games[0].snapshot.seats.map(({ name, bot, lan }) => ({ name, bot, lan }))
  const legs = games.map(({ snapshot: { game, setup } }) => ({
    game,
    rules: setup.rules,
    sides: setup.sides,
  }))
  return {
    campaign: { format: saveFormat, name: 'Grand tour', seed: 'seed', players, openHands: false, legs },
    games,
  }
}

export const campaignFile = (games) => sealedFile(campaignOf(games))
