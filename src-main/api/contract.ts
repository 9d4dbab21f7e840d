import type { z } from 'zod'
import type { ClockCard } from '../host/messages/clock.ts'
import type { Debrief } from '../host/messages/debrief.ts'
import type { Review } from '../host/messages/replay.ts'
import type { TableUpdate } from '../host/messages/table.ts'
import type { LobbyPage } from '../host/messages/lobby.ts'
import type { TaskCard } from '../host/messages/tasks.ts'
import type { Guest } from '../saves/guests.ts'
import type { Standing } from './access.ts'
import type { Invitation, WayIn } from './lan.ts'
import { campaignRequests } from './requests/campaigns.ts'
import { careerRequests } from './requests/career.ts'
import { challengeRequests } from './requests/challenges.ts'
import { gameRequests } from './requests/games.ts'
import { libraryRequests } from './requests/library.ts'
import { lobbyRequests } from './requests/lobby.ts'
import { replayRequests } from './requests/replay.ts'
import { scenarioRequests } from './requests/scenarios.ts'
import { tableRequests } from './requests/table.ts'
import { transferRequests } from './requests/transfers.ts'

/** Every request that a page can make. */
export const requests = {
  ...gameRequests,
  ...libraryRequests,
  ...transferRequests,
  ...campaignRequests,
  ...careerRequests,
  ...scenarioRequests,
  ...challengeRequests,
  ...replayRequests,
  ...tableRequests,
  ...lobbyRequests,
}

export type Method = keyof typeof requests
export type Input<M extends Method> = z.input<(typeof requests)[M]['input']>

/** A handler with nothing to say returns nothing, and the page gets null. */
type Sent<Value> = undefined extends Value ? null : Value
export type Replies = { [M in Method]: Sent<Awaited<ReturnType<(typeof requests)[M]['answer']>>> }

/** Where a page stands with the table that is open to the LAN. */
export interface LanNews {
  standing: Standing
  you: Guest | null
  /** Null until a game or campaign is open to the LAN. */
  lobby: LobbyPage | null
  invitation: Invitation | null
  /** For a big screen to show. */
  wayIn?: WayIn
}

/** A refusal is a value, because an error loses its fields on the way across the bridge. */
export type Reply<Value = unknown> =
  { ok: true; value: Value } | { ok: false; reason: string; cancelled?: true }

export type Push =
  | { type: 'table'; update: TableUpdate }
  | { type: 'clock'; id: string; clock: ClockCard | null }
  | { type: 'review'; review: Review }
  | { type: 'debrief'; debrief: Debrief }
  | { type: 'lan'; news: LanNews }
  | { type: 'tasks'; tasks: TaskCard[] }

/** A page's way to the host: through the preload in the window, and over a WebSocket in a browser. */
export interface Bridge {
  request: <M extends Method>(method: M, input: Input<M>) => Promise<Reply<Replies[M]>>
  /** Returns the way to stop listening. */
  onPush(listener: (push: Push) => void): () => void
}

/** `window.worldstage`. Electron copies an object field by field for each listener, and text in one piece. */
export interface WindowBridge extends Bridge {
  /** As `onPush`, with each push as JSON. */
  onPushText(listener: (text: string) => void): () => void
}

/** The same on a WebSocket, as JSON. A reply carries its request's id. */
export interface ClientFrame {
  id: number
  method: string
  input: unknown
}
export type ServerFrame = { id: number; reply: Reply } | { push: Push }
