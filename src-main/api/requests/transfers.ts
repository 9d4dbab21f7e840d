import { z } from 'zod'
import { count, id, nothing, request } from './request.ts'

export const transferRequests = {
  'saves.duplicate': request(z.object({ id }), async ({ host }, { id }) => ({
    id: await host.transfers.duplicate(id),
  })),
  /** Answered by a `tasks` push of the host's long work, and by another at each change. */
  'tasks.watch': request(nothing, (session) => session.watchTasks()),
  /** The request that began the work is then refused, with `cancelled`. */
  'tasks.cancel': request(z.object({ id: count }), ({ host }, { id }) => host.tasks.cancel(id)),
}
