import { z } from 'zod'
import { count, id, nothing, request, viewer } from './request.ts'

export const replayRequests = {
  /** The other `replay.*` requests are about this game, as it stood when it was opened. */
  'replay.open': request(z.object({ id }), async (session, { id }) => (await session.openReplay(id)).info),
  'replay.frame': request(z.object({ frame: count, viewer }), ({ replay }, { frame, viewer }) =>
    replay.frame(frame, viewer),
  ),
  /** The whole log, as far as a frame. */
  'replay.log': request(z.object({ frame: count, viewer }), ({ replay }, { frame, viewer }) =>
    replay.log(frame, viewer),
  ),
  'replay.dossier': request(
    z.object({ frame: count, viewer, seat: count }),
    ({ replay }, { frame, viewer, seat }) => replay.dossier(frame, viewer, seat),
  ),
  'replay.playOn': request(
    z.object({ frame: count, viewer }),
    async ({ host, replay }, { frame, viewer }) => ({
      id: await host.playOn(replay, frame, viewer),
    }),
  ),
  /** Reviews the open replay for one seat. Answered by `review` pushes, until it is done or stopped. */
  'review.start': request(z.object({ seat: count }), (session, { seat }) => session.startReview(seat)),
  'review.stop': request(nothing, (session) => session.stopReview()),
}
