import type { RawData, WebSocket } from 'ws'
import { z } from 'zod'
import type { ServerFrame } from '../api/contract.ts'
import type { Connection, Service } from '../api/service.ts'

/** The service checks the method and its input, so only the id is needed here. */
const envelope = z.object({ id: z.number(), method: z.unknown().optional(), input: z.unknown().optional() })

/** The answer to a frame that has no id to answer to. */
const unreadable: ServerFrame = {
  id: -1,
  reply: { ok: false, reason: 'A message must be JSON text with an id, a method and an input.' },
}

/** Carries requests, replies and pushes between a socket and the service, until the socket closes. */
export function carryFrames(socket: WebSocket, service: Service, role: 'owner'): void {
  const send = (frame: ServerFrame) => socket.send(JSON.stringify(frame))
  const connection = service.connect({ role, push: (push) => send({ push }) })
  socket.on('message', (data, isBinary) => {
    if (isBinary) send(unreadable)
    else void answer(connection, data).then(send)
  })
  socket.on('close', () => connection.close())
}

async function answer(connection: Connection, data: RawData): Promise<ServerFrame> {
  const frame = envelope.safeParse(parseJson(data)).data
  if (!frame) return unreadable
  return { id: frame.id, reply: await connection.request(frame.method, frame.input) }
}

function parseJson(data: RawData): unknown {
  try {
    return Buffer.isBuffer(data) ? JSON.parse(data.toString()) : undefined
  } catch {
    return undefined
  }
}
