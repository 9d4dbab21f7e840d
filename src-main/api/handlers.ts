import type { z } from 'zod'
import { catalog, printedRules } from '../host/host.ts'
import type { Method, Replies, requests } from './contract.ts'
import type { Session } from './session.ts'

export type Checked<M extends Method> = z.output<(typeof requests)[M]>

/** A handler with nothing to say returns nothing, and the page gets null. */
type Answer<M extends Method> = Replies[M] extends null ? unknown : Replies[M]

export const handlers: {
  [M in Method]: (session: Session, input: Checked<M>) => Answer<M> | Promise<Answer<M>>
} = {
  'catalog.get': () => catalog,
  'settings.get': ({ host }) => host.settings(),
  'settings.set': ({ host }, changes) => host.changeSettings(changes),
  'games.defaults': ({ host }, { game }) => host.lastChoices(game),
  'games.start': ({ host }, choices) => ({ id: host.start(choices) }),
  'games.reference': (session, { game }) =>
    session.openGame === game ? session.table.match.parts.presenter.reference() : printedRules(game),
  'saves.list': ({ host }, query) => host.list(query),
  'table.open': (session, { id }) => session.sitDown(id),
  'table.leave': (session) => session.leave(),
  'table.act': ({ table }, { revision, action, keep }) => table.act(revision, action, keep),
  'table.preview': ({ table }, { revision, action }) => table.preview(revision, action),
  'table.undo': ({ table }, { revision }) => table.undo(revision),
  'table.orders': ({ table }, { start, cancel }) => table.changeOrders(start, cancel),
  'table.log': ({ table }, { before }) => table.log(before),
  'table.retry': ({ table }) => table.match.holdUp(null),
  'table.rematch': ({ host, table }) => ({ id: host.rematch(table.match) }),
}
