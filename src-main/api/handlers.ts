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
  'session.hello': (session, { token }) => session.hello(token),
  'catalog.get': () => catalog,
  'settings.get': ({ host }) => host.settings(),
  'settings.set': ({ host }, changes) => host.changeSettings(changes),
  'games.defaults': ({ host }, { game }) => host.lastChoices(game),
  'games.start': ({ host }, choices) => ({ id: host.start(choices) }),
  'games.learn': ({ host }, { game }) => ({ id: host.startLesson(game) }),
  'games.reference': (session, { game, id }) =>
    session.partsOf(id)?.presenter.reference() ?? printedRules(game),
  'saves.list': ({ host }, query) => host.library.list(query),
  'saves.rename': ({ host }, { id, name }) => host.library.rename(id, name),
  'saves.duplicate': ({ host }, { id }) => ({ id: host.library.duplicate(id) }),
  'saves.delete': ({ host }, { id, deleted }) => host.library.setDeleted(id, deleted),
  'saves.examine': ({ host }, { id }) => host.library.examine(id),
  'saves.repair': ({ host }, { id }) => host.library.repair(id),
  'recovery.get': ({ host }) => host.maintenance.recovery(),
  'recovery.restore': ({ host }) => ({ games: host.maintenance.restoreBackup() }),
  'recovery.dismiss': ({ host }) => host.maintenance.dismissRecovery(),
  'campaigns.list': ({ host }) => host.campaigns.list(),
  'campaigns.start': ({ host }, choices) => ({ id: host.startCampaign(choices) }),
  'campaigns.get': ({ host }, { id }) => host.campaigns.page(id),
  'campaigns.pick': ({ host }, { id, player, side }) => host.campaigns.pick(id, player, side),
  'campaigns.play': ({ host }, { id }) => ({ id: host.campaigns.playOn(id) }),
  'campaigns.rename': ({ host }, { id, name }) => host.campaigns.rename(id, name),
  'campaigns.delete': ({ host }, { id, deleted }) => host.campaigns.setDeleted(id, deleted),
  'replay.open': (session, { id }) => session.openReplay(id).info,
  'replay.frame': ({ replay }, { frame, viewer }) => replay.frame(frame, viewer),
  'replay.playOn': ({ host, replay }, { frame, viewer }) => ({ id: host.playOn(replay, frame, viewer) }),
  'review.start': (session, { seat }) => session.startReview(seat),
  'review.stop': (session) => session.stopReview(),
  'table.open': (session, { id }) => session.sitDown(id),
  'table.leave': (session) => session.leave(),
  'table.act': ({ table }, { revision, action, keep }) => table.act(revision, action, keep),
  'table.preview': ({ table }, { revision, action }) => table.preview(revision, action),
  'table.hint': ({ host, table }, { revision }) => table.hint(revision, host.hints),
  'table.undo': ({ table }, { revision }) => table.undo(revision),
  'table.orders': ({ table }, { start, cancel }) => table.changeOrders(start, cancel),
  'table.handOver': ({ table }, { bot, seat }) => table.handOver(bot, seat),
  'table.lift': ({ table }, { seat }) => table.lift(seat),
  'table.log': ({ table }, { before }) => table.log(before),
  'table.retry': ({ table }) => table.match.holdUp(null),
  'table.endGuide': ({ table }) => table.match.endGuide(),
  'table.rematch': ({ host, table }) => ({ id: host.rematch(table.match) }),
  'lan.open': ({ lan }, { id }) => lan.open(id),
  'lan.close': ({ lan }) => lan.close(),
  'lan.address': ({ lan }, { address }) => lan.chooseAddress(address),
  'lan.assign': ({ host }, { player, guest }) => host.seatChanges.assign(player, guest),
  'lan.toDesktop': ({ host }, { player }) => host.seatChanges.bringToDesktop(player),
  'lan.handOver': ({ host }, { player, bot }) => host.seatChanges.handOver(player, bot),
  'lan.remove': ({ host }, { guest }) => host.lobby.remove(guest),
  'lan.find': ({ lan }) => lan.find(),
  'lan.visit': async ({ lan }, { address }) => ({ link: await lan.visit(address) }),
  'guest.join': (session, { code, name }) => session.join(code, name),
  'guest.sit': ({ host, guest }, { player }) => host.seatChanges.sit(player, guest),
  'guest.stand': ({ host, guest }, { player }) => host.seatChanges.stand(player, guest),
  'guest.pick': ({ host, guest }, { player, side }) => host.seatChanges.pick(guest, player, side),
}
