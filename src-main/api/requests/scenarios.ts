import { z } from 'zod'
import { id, nothing, request } from './request.ts'

export const scenarioRequests = {
  /** How far each game's solo campaign has come. */
  'scenarios.list': request(nothing, ({ host }) => host.solo.list()),
  'scenarios.map': request(z.object({ game: id }), ({ host }, { game }) => host.solo.map(game)),
  /** These take the id of a campaign's scenario, or of a file that has been opened. */
  'scenarios.brief': request(z.object({ id }), ({ host }, { id }) => host.solo.brief(id)),
  'scenarios.duration': request(z.object({ id }), async ({ host }, { id }) => ({
    minutes: await host.tasks.run(null, (pause) => host.solo.minutes(id, pause)),
  })),
  'scenarios.start': request(z.object({ id }), ({ host }, { id }) => ({ id: host.solo.begin(id) })),
}
