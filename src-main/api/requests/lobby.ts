import { z } from 'zod'
import { playerName } from '../../host/messages/inputs.ts'
import { count, id, level, nothing, request } from './request.ts'

export const lobbyRequests = {
  /** A page's first request. A guest gives a random token that its device keeps. `lan` pushes follow. */
  'session.hello': request(
    z.object({ token: z.string().min(16).max(100).optional() }),
    (session, { token }) => session.hello(token),
  ),
  /** Opens a game or campaign to the LAN, or brings the guests to it. Null takes up the table that was left open. */
  'lan.open': request(z.object({ id: id.nullable() }), ({ lan }, { id }) => lan.open(id)),
  'lan.close': request(nothing, ({ lan }) => lan.close()),
  'lan.address': request(z.object({ address: id }), ({ lan }, { address }) => lan.chooseAddress(address)),
  /** `player` is an index into the lobby's players. A null guest leaves the seat free for any. */
  'lan.assign': request(z.object({ player: count, guest: id.nullable() }), ({ host }, { player, guest }) =>
    host.seatChanges.assign(player, guest),
  ),
  'lan.toDesktop': request(z.object({ player: count }), ({ host }, { player }) =>
    host.seatChanges.bringToDesktop(player),
  ),
  'lan.handOver': request(z.object({ player: count, bot: level.nullable() }), ({ host }, { player, bot }) =>
    host.seatChanges.handOver(player, bot),
  ),
  'lan.remove': request(z.object({ guest: id }), ({ host }, { guest }) => host.lobby.remove(guest)),
  /** Looks for other hosts' open tables, which takes a moment. */
  'lan.find': request(nothing, ({ lan }) => lan.find()),
  'lan.visit': request(z.object({ address: z.string().max(300) }), async ({ lan }, { address }) => ({
    link: await lan.visit(address),
  })),
  'guest.join': request(z.object({ code: id, name: playerName }), (session, { code, name }) =>
    session.join(code, name),
  ),
  'guest.sit': request(z.object({ player: count }), ({ host, guest }, { player }) =>
    host.seatChanges.sit(player, guest),
  ),
  /** Gives up a seat of the guest's own. */
  'guest.stand': request(z.object({ player: count }), ({ host, guest }, { player }) =>
    host.seatChanges.stand(player, guest),
  ),
  'guest.pick': request(z.object({ player: count, side: id }), ({ host, guest }, { player, side }) =>
    host.seatChanges.pick(guest, player, side),
  ),
}
