import { z } from 'zod'
import { levels } from '../engine/levels.ts'
import type { Preview } from '../engine/prompt.ts'
import type { StandingOrder } from '../engine/presenter.ts'
import type { Chapter } from '../engine/reference.ts'
import type { CampaignCard, CampaignPage } from '../host/messages/campaign.ts'
import {
  newCampaign,
  newGame,
  playerName,
  settings,
  title,
  type NewGame,
  type Settings,
} from '../host/messages/inputs.ts'
import type { Guest } from '../saves/guests.ts'
import type { LobbyPage } from '../host/messages/lobby.ts'
import type { Frame, ReplayInfo, Review } from '../host/messages/replay.ts'
import type { Catalog, Health, SlotCard } from '../host/messages/library.ts'
import type { Hint, LogPage, TableUpdate } from '../host/messages/table.ts'
import type { Recovery } from '../saves/saves.ts'
import type { Standing } from './access.ts'
import type { Invitation } from './lan.ts'
import type { FoundTable } from './network.ts'

const nothing = z.object({})
const id = z.string().max(64)
const count = z.int().nonnegative()
const level = z.enum(levels)
const viewer = z.union([count, z.literal('spectator')])
/** Actions and orders are checked again by their own game's schema. */
const gameData = z.unknown()

/** Every request that a page can make. `table.*` requests are about the table that it has open. */
export const requests = {
  /** A page's first request. A guest gives a random token that its device keeps. `lan` pushes follow. */
  'session.hello': z.object({ token: z.string().min(16).max(100).optional() }),
  'catalog.get': nothing,
  'settings.get': nothing,
  'settings.set': settings.partial(),
  /** The last choices made for this game, or sound defaults. */
  'games.defaults': z.object({ game: id }),
  'games.start': newGame,
  /** Starts the game's guided first game. */
  'games.learn': z.object({ game: id }),
  /** The Rules screen: of the printed game, or as it is set up in the open table or replay with this id. */
  'games.reference': z.object({ game: id, id: id.optional() }),
  /** Latest first. */
  'saves.list': z.object({
    finished: z.boolean().optional(),
    search: z.string().max(200).optional(),
    offset: count.default(0),
    limit: count.max(200).default(50),
  }),
  'saves.rename': z.object({ id, name: title }),
  'saves.duplicate': z.object({ id }),
  /** `deleted: false` brings it back. */
  'saves.delete': z.object({ id, deleted: z.boolean() }),
  /** For a game that would not open: whether it is damaged, and what `saves.repair` would go back to. */
  'saves.examine': z.object({ id }),
  'saves.repair': z.object({ id }),
  /** Null unless a damaged database was set aside, and the owner has not yet answered. */
  'recovery.get': nothing,
  'recovery.restore': nothing,
  'recovery.dismiss': nothing,
  'campaigns.list': nothing,
  'campaigns.start': newCampaign,
  'campaigns.get': z.object({ id }),
  'campaigns.pick': z.object({ id, player: count, side: id }),
  /** Gives the game to play now, and deals it if need be. */
  'campaigns.play': z.object({ id }),
  'campaigns.rename': z.object({ id, name: title }),
  'campaigns.delete': z.object({ id, deleted: z.boolean() }),
  /** The other `replay.*` requests are about this game, as it stood when it was opened. */
  'replay.open': z.object({ id }),
  'replay.frame': z.object({ frame: count, viewer }),
  'replay.playOn': z.object({ frame: count, viewer }),
  /** Reviews the open replay for one seat. Answered by `review` pushes, until it is done or stopped. */
  'review.start': z.object({ seat: count }),
  'review.stop': nothing,
  /** Answered by a `table` push, and by another at each change until the table is left. */
  'table.open': z.object({ id }),
  'table.leave': nothing,
  /** `keep` is a standing order to start along with the action. */
  'table.act': z.object({ revision: count, action: gameData, keep: gameData.optional() }),
  'table.preview': z.object({ revision: count, action: gameData }),
  'table.hint': z.object({ revision: count }),
  'table.undo': z.object({ revision: count }),
  'table.orders': z.object({
    start: z.array(gameData).max(40).default([]),
    cancel: z.array(id).max(40).default([]),
  }),
  /** Lifts the curtain for a seat of this device, or with null drops it. */
  'table.lift': z.object({ seat: count.nullable() }),
  /** Gives a seat of this device to a bot, or with null takes it back. Left out, it is the viewer's. */
  'table.handOver': z.object({ bot: level.nullable(), seat: count.optional() }),
  'table.log': z.object({ before: count }),
  'table.retry': nothing,
  'table.endGuide': nothing,
  /** Deals a new game for the open table's seats and rules. */
  'table.rematch': nothing,
  /** Opens a game or campaign to the LAN, or brings the guests to it. Null takes up the table that was left open. */
  'lan.open': z.object({ id: id.nullable() }),
  'lan.close': nothing,
  'lan.address': z.object({ address: id }),
  /** `player` is an index into the lobby's players. A null guest leaves the seat free for any. */
  'lan.assign': z.object({ player: count, guest: id.nullable() }),
  'lan.toDesktop': z.object({ player: count }),
  'lan.handOver': z.object({ player: count, bot: level.nullable() }),
  'lan.remove': z.object({ guest: id }),
  /** Looks for other hosts' open tables, which takes a moment. */
  'lan.find': nothing,
  'lan.visit': z.object({ address: z.string().max(300) }),
  'guest.join': z.object({ code: id, name: playerName }),
  'guest.sit': z.object({ player: count }),
  /** Gives up a seat of the guest's own. */
  'guest.stand': z.object({ player: count }),
  'guest.pick': z.object({ player: count, side: id }),
}

/** Where a page stands with the table that is open to the LAN. */
export interface LanNews {
  standing: Standing
  you: Guest | null
  /** Null until a game or campaign is open to the LAN. */
  lobby: LobbyPage | null
  invitation: Invitation | null
}

export interface Replies {
  'session.hello': LanNews
  'catalog.get': Catalog
  'settings.get': Settings
  'settings.set': Settings
  'games.defaults': NewGame
  'games.start': { id: string }
  'games.learn': { id: string }
  'games.reference': Chapter[]
  'saves.list': SlotCard[]
  'saves.rename': null
  'saves.duplicate': { id: string }
  'saves.delete': null
  'saves.examine': Health
  'saves.repair': null
  'recovery.get': Recovery | null
  'recovery.restore': { games: number }
  'recovery.dismiss': null
  'campaigns.list': CampaignCard[]
  'campaigns.start': { id: string }
  'campaigns.get': CampaignPage
  'campaigns.pick': CampaignPage
  'campaigns.play': { id: string }
  'campaigns.rename': CampaignPage
  'campaigns.delete': null
  'replay.open': ReplayInfo
  'replay.frame': Frame
  'replay.playOn': { id: string }
  'review.start': null
  'review.stop': null
  'table.open': null
  'table.leave': null
  'table.act': null
  'table.preview': Preview<StandingOrder>
  'table.hint': Hint
  'table.lift': null
  'table.undo': null
  'table.orders': null
  'table.handOver': null
  'table.log': LogPage
  'table.retry': null
  'table.endGuide': null
  'table.rematch': { id: string }
  'lan.open': null
  'lan.close': null
  'lan.address': null
  'lan.assign': null
  'lan.toDesktop': null
  'lan.handOver': null
  'lan.remove': null
  'lan.find': FoundTable[]
  'lan.visit': { link: string }
  'guest.join': null
  'guest.sit': null
  'guest.stand': null
  'guest.pick': null
}

export type Method = keyof typeof requests
export type Input<M extends Method> = z.input<(typeof requests)[M]>

/** A refusal is a value, because an error loses its fields on the way across the bridge. */
export type Reply<Value = unknown> = { ok: true; value: Value } | { ok: false; reason: string }

export type Push =
  { type: 'table'; update: TableUpdate } | { type: 'review'; review: Review } | { type: 'lan'; news: LanNews }

/** What a page holds: the preload exposes it as `window.worldstage`, and a browser makes one from a WebSocket. */
export interface Bridge {
  request<M extends Method>(method: M, input: Input<M>): Promise<Reply<Replies[M]>>
  /** Returns the way to stop listening. */
  onPush(listener: (push: Push) => void): () => void
}

/** The same on a WebSocket, as JSON. A reply carries its request's id. */
export interface ClientFrame {
  id: number
  method: string
  input: unknown
}
export type ServerFrame = { id: number; reply: Reply } | { push: Push }
