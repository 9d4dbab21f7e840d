import { z } from 'zod'
import { title } from '../../host/messages/inputs.ts'
import { count, id, nothing, request } from './request.ts'

export const libraryRequests = {
  /** Latest first. */
  'saves.list': request(
    z.object({
      finished: z.boolean().optional(),
      search: z.string().max(200).optional(),
      offset: count.default(0),
      limit: count.max(200).default(50),
    }),
    ({ host }, query) => host.library.list(query),
  ),
  'saves.rename': request(z.object({ id, name: title }), ({ host }, { id, name }) =>
    host.library.rename(id, name),
  ),
  /** `deleted: false` brings it back. */
  'saves.delete': request(z.object({ id, deleted: z.boolean() }), ({ host }, { id, deleted }) =>
    host.library.setDeleted(id, deleted),
  ),
  /** For a game that would not open: whether it is damaged, and what `saves.repair` would go back to. */
  'saves.examine': request(z.object({ id }), ({ host }, { id }) => host.library.examine(id)),
  'saves.repair': request(z.object({ id }), ({ host }, { id }) => host.library.repair(id)),
  /** Null unless a damaged database was set aside, and the owner has not yet answered. */
  'recovery.get': request(nothing, ({ host }) => host.maintenance.recovery()),
  'recovery.restore': request(nothing, ({ host }) => ({ games: host.maintenance.restoreBackup() })),
  'recovery.dismiss': request(nothing, ({ host }) => host.maintenance.dismissRecovery()),
}
