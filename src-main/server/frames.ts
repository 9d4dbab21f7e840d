import { RateLimiter } from 'limiter'
import type { RawData, WebSocket } from 'ws'
import { z } from 'zod'
import type { Reply, ServerFrame } from '../api/contract.ts'
import type { Service } from '../api/service.ts'
import type { Role } from '../api/session.ts'

/** The service checks the method and its input, so only the id is needed here. */
const envelope = z.object({ id: z.number(), method: z.unknown().optional(), input: z.unknown().optional() })

/** The answer to a frame that has no id to answer to. */
const unreadable: ServerFrame = {
  id: -1,
  reply: { ok: false, reason: 'A message must be JSON text with an id, a method and an input.' },
}

const tooFast: Reply = { ok: false, reason: 'Too many messages at once. Wait a moment, then try again.' }
const guestMessagesPerSecond = 50
/** A guest that has been told to slow down this often in a row is not listening. */
const mostRefusals = 200
const policyViolation = 1008
/** Some dozens of updates. A page that falls further behind is cut off, and starts afresh when it is back. */
const mostUnsent = 2 * 1024 * 1024

/** Carries requests, replies and pushes between a socket and the service, until the socket closes. */
export function carryFrames(socket: WebSocket, service: Service, role: Role): void {
  function send(frame: ServerFrame): void {
    if (socket.bufferedAmount > mostUnsent) socket.terminate()
    else socket.send(JSON.stringify(frame))
  }

  const connection = service.connect({ ...role, push: (push) => send({ push }) })
  const limiter = new RateLimiter({ tokensPerInterval: guestMessagesPerSecond, interval: 'second' })
  let refusals = 0

  socket.on('message', (data, isBinary) => {
    if (socket.readyState !== socket.OPEN) return
    refusals = role.role === 'owner' || limiter.tryRemoveTokens(1) ? 0 : refusals + 1
    const frame = isBinary ? undefined : envelope.safeParse(parseJson(data)).data
    if (refusals > mostRefusals) socket.close(policyViolation, 'Too many messages.')
    else if (!frame) send(unreadable)
    else if (refusals > 0) send({ id: frame.id, reply: tooFast })
    else void connection.request(frame.method, frame.input).then((reply) => send({ id: frame.id, reply }))
  })
  // ws answers each ping by itself, and those answers queue up like any other.
  socket.on('ping', () => {
    if (socket.bufferedAmount > mostUnsent) socket.terminate()
  })
  socket.on('close', () => connection.close())
}

function parseJson(data: RawData): unknown {
  try {
    return Buffer.isBuffer(data) ? JSON.parse(data.toString()) : undefined
  } catch {
    return undefined
  }
}
