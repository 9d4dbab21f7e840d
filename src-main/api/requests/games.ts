import { z } from 'zod'
import { minutesFor } from '../../host/match/duration.ts'
import { oddsOf, withSidesDrawn } from '../../host/match/lots.ts'
import { askedGame, settings } from '../../host/messages/inputs.ts'
import { catalog, printedRules } from '../../host/starting/catalog.ts'
import { clockSeconds } from '../../saves/records.ts'
import { id, nothing, request } from './request.ts'

export const gameRequests = {
  'catalog.get': request(nothing, () => catalog),
  'settings.get': request(nothing, ({ host }) => host.choices.settings()),
  'settings.set': request(settings.partial(), ({ host }, changes) => host.choices.changeSettings(changes)),
  /** The last choices made for this game, or sound defaults. */
  'games.defaults': request(z.object({ game: id }), ({ host }, { game }) => host.choices.lastGame(game)),
  'games.start': request(askedGame, ({ host }, asked) => ({ id: host.dealer.start(withSidesDrawn(asked)) })),
  /** The chances at a table that is yet to be started. */
  'games.odds': request(askedGame, (_, asked) => oddsOf(asked)),
  /** About how long such a table takes. */
  'games.duration': request(askedGame, async ({ host }, asked) => ({
    minutes: await host.tasks.run(null, (pause) => minutesFor(asked, pause)),
  })),
  /** Gives a game, dealt or not, so many seconds for each decision. Null takes its clock away. */
  'clock.set': request(z.object({ id, seconds: clockSeconds.nullable() }), ({ host }, { id, seconds }) =>
    host.setClock(id, seconds),
  ),
  'clock.pause': request(z.object({ id, paused: z.boolean() }), ({ host }, { id, paused }) =>
    host.pauseClock(id, paused),
  ),
  /** Starts the game's guided first game. */
  'games.learn': request(z.object({ game: id }), ({ host }, { game }) => ({
    id: host.dealer.startLesson(game),
  })),
  /** The Rules screen: of the printed game, or as it is set up in the open table or replay with this id. */
  'games.reference': request(
    z.object({ game: id, id: id.optional() }),
    (session, { game, id }) => session.partsOf(id)?.presenter.reference() ?? printedRules(game),
  ),
}
