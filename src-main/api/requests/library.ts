import { z } from 'zod'
import { title } from '../../host/messages/inputs.ts'
import { id, nothing, paging, request } from './request.ts'

const search = z.string().max(200).optional()
const backup = z.string().max(100)

export const libraryRequests = {
  /** Latest first. */
  'saves.list': request(paging.extend({ finished: z.boolean().optional(), search }), ({ host }, query) =>
    host.library.list(query),
  ),
  'saves.rename': request(z.object({ id, name: title }), ({ host }, { id, name }) =>
    host.library.rename(id, name),
  ),
  /** `deleted: false` brings it back. */
  'saves.delete': request(z.object({ id, deleted: z.boolean() }), ({ host }, { id, deleted }) =>
    host.library.setDeleted(id, deleted),
  ),
  /** The games and campaigns that can still be brought back, latest first. */
  'saves.deleted': request(paging, ({ host }, page) => host.library.deleted(page)),
  /** Whether a game is damaged, and what `saves.repair` would do. */
  'saves.examine': request(z.object({ id }), ({ host }, { id }) => host.library.examine(id)),
  'saves.repair': request(z.object({ id }), ({ host }, { id }) => host.library.repair(id)),
  /** Newest first. */
  'backups.list': request(paging, ({ host }, page) => host.backups.list(page)),
  'backups.contents': request(paging.extend({ backup, search }), ({ host }, { backup, ...query }) =>
    host.backups.contents(backup, query),
  ),
  /** One game or campaign, or with no id all of them. Nothing is overwritten. */
  'backups.restore': request(z.object({ backup, id: id.optional() }), ({ host }, { backup, id }) =>
    host.backups.restore(backup, id),
  ),
  /** Null unless the database was damaged or lost, and the owner has not yet answered. */
  'recovery.get': request(nothing, ({ host }) => host.backups.recovery()),
  'recovery.restore': request(nothing, async ({ host }) => {
    const { games, unreadable } = await host.backups.recover()
    return { games, unreadable }
  }),
  'recovery.dismiss': request(nothing, ({ host }) => host.backups.dismissRecovery()),
}
