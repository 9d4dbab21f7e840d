import { NATIONS } from '../../../../src-main/games/global-resolution/content/nations.ts'
import { present } from '../../../../src-main/games/global-resolution/present/index.ts'
import { scenario } from '../scenario.ts'

export const presenter = present({ sides: ['usa', 'eu'], rules: [] })

export function audienceOf({ players }, viewer) {
  return { viewer, names: players.map(({ nation }) => NATIONS[nation].name) }
}

/** What people see of a scenario in which the USA, Russia and the EU play. */
export function onScreen(options) {
  const game = scenario({ russia: {}, ...options })
  const screen = present(game.setup)
  const seatOf = (nation) => (nation === 'spectator' ? nation : game.seat(nation))
  const audience = (nation) => audienceOf(game.state, seatOf(nation))
  return {
    game,
    audience,
    entry: (id) =>
      screen
        .reference()
        .flatMap(({ entries }) => entries)
        .find((entry) => entry.id === id),
    board: (nation) => screen.board(game.view(nation), audience(nation)),
    prompt: () => screen.prompt(game.view(game.actor), audience(game.actor)),
    preview: (type, details) =>
      screen.preview(game.view(game.actor), { type, ...details }, audience(game.actor)),
  }
}

export function plainText(sentence) {
  return sentence
    .map((piece) => (typeof piece === 'string' ? piece : (piece.text ?? `[${piece.face}]`)))
    .join('')
}
