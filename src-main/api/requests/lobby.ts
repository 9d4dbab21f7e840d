import { z } from 'zod'
import { askedGame, legacyChoice, playerName } from '../../host/messages/inputs.ts'
import { count, id, level, nothing, request } from './request.ts'

const sideChoice = z.object({ player: count, side: id.nullable() })

export const lobbyRequests = {
  /** A page's first request. A guest gives a random token that its device keeps. `lan` pushes follow. */
  'session.hello': request(
    z.object({ token: z.string().min(16).max(100).optional() }),
    (session, { token }) => session.hello(token),
  ),
  /** Opens a game or campaign to the LAN, or brings the guests to it. Null takes up the table that was left open. */
  'lan.open': request(z.object({ id: id.nullable() }), ({ lan }, { id }) => lan.open(id)),
  /** Sets up what `games.start` would deal, in place of any other that is set up. Its id is for `lan.open`. */
  'lan.prepare': request(askedGame, ({ host }, asked) => ({ id: host.dealer.prepare(asked) })),
  /** Gives a seat of that game a side, which is swapped if another has it. */
  'lan.side': request(sideChoice.extend({ id }), ({ host }, { id, player, side }) =>
    host.undealt.giveSide(id, player, side),
  ),
  /** Changes its optional rules and its length. */
  'lan.rules': request(
    askedGame.pick({ rules: true, length: true }).extend({ id }),
    ({ host }, { id, rules, length }) => host.undealt.change(id, { rules, length }),
  ),
  /** Deals it, and gives the id of the saved game. */
  'lan.start': request(z.object({ id }), ({ host }, { id }) => ({ id: host.dealer.startPrepared(id) })),
  /** Opens the big screen: in a second window, or else in the system's browser. */
  'lan.showScreen': request(nothing, ({ lan }) => lan.showScreen()),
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
  'lan.remove': request(z.object({ guest: id }), ({ host }, { guest }) => host.seatChanges.remove(guest)),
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
    host.sidePicks.pick(guest, player, side),
  ),
  'guest.legacy': request(legacyChoice.extend({ player: count }), ({ host, guest }, { player, ...choice }) =>
    host.sidePicks.takeLegacy(guest, player, choice),
  ),
  /** Before the deal, for a seat of the guest's own. Null leaves it to a lot. */
  'guest.side': request(sideChoice, ({ host, guest }, { player, side }) =>
    host.sidePicks.choose(guest, player, side),
  ),
  'guest.ready': request(z.object({ ready: z.boolean() }), ({ host, guest }, { ready }) =>
    host.lobby.setReady(guest.id, ready),
  ),
  /** A television's first request, in place of `session.hello`. */
  'screen.hello': request(z.object({ code: id }), (session, { code }) => session.helloAsScreen(code)),
}
