import { z } from 'zod'
import { Retry } from '../../host/replay/debrief/retry.ts'
import { count, gameData, id, nothing, request, run, viewer } from './request.ts'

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
      id: await host.replays.playOn(replay, frame, viewer),
    }),
  ),
  /** Reviews the open replay for one seat. Answered by `review` pushes, until it is done or stopped. */
  'review.start': request(z.object({ seat: count }), (session, { seat }) => session.startReview(seat)),
  'review.stop': request(nothing, (session) => session.stopReview()),
  /** Debriefs one seat of the open replay. Answered by `debrief` pushes, until it is done or stopped. */
  'debrief.start': request(z.object({ seat: count }), (session, { seat }) => session.startDebrief(seat)),
  'debrief.stop': request(nothing, (session) => session.stopReview()),
  /** The table at a frame, with its decision open again. */
  'debrief.retry': request(z.object({ frame: count }), ({ replay }, { frame }) =>
    new Retry(replay, frame).table(),
  ),
  'debrief.preview': request(
    z.object({ frame: count, option: id, actions: run }),
    ({ replay }, { frame, option, actions }) => new Retry(replay, frame).preview(option, actions),
  ),
  'debrief.judge': request(
    z.object({ frame: count, action: gameData }),
    ({ host, replay }, { frame, action }) => host.debriefs.judge(replay, frame, action),
  ),
}
