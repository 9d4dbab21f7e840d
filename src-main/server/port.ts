import { once } from 'node:events'
import { createServer, STATUS_CODES, type IncomingMessage, type RequestListener } from 'node:http'
import { WebSocketServer, type WebSocket } from 'ws'
import { Mistake } from '../engine/mistake.ts'
import { codeOf, messageOf } from '../engine/errors.ts'
import type { Trust } from './origin.ts'

const longestMessage = 64 * 1024
const mostSockets = 64
/** A browser opens about six connections to load a page. */
const mostConnections = mostSockets * 8
/** A sleeping phone says no goodbye, so a socket that misses one of these is closed. */
const heartbeatMs = 15_000

/** Tells a page that the port was closed on purpose. One that has not answered within `goodbyeMs` is cut off. */
const goingAway = 1001
const goodbyeMs = 300

export class PortTaken extends Mistake {}

interface PortOptions {
  address: string
  /** 0 picks a free one. */
  port: number
  onRequest: RequestListener
  isTrusted: Trust
  onSocket: (socket: WebSocket, request: IncomingMessage) => void
}

export interface OpenPort {
  port: number
  close(): Promise<void>
}

/** A port that takes HTTP requests and WebSockets, within the limits that the owner's and the guests' share. */
export async function openPort({
  address,
  port,
  onRequest,
  isTrusted,
  onSocket,
}: PortOptions): Promise<OpenPort> {
  const http = createServer({ headersTimeout: 10_000, connectionsCheckingInterval: 5000 }, onRequest)
  http.maxConnections = mostConnections
  const sockets = new WebSocketServer({ noServer: true, path: '/ws', maxPayload: longestMessage })

  http.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy())
    const refusal = isTrusted(request.headers) ? sockets.clients.size >= mostSockets && 503 : 403
    if (refusal) {
      const status = `${refusal} ${STATUS_CODES[refusal] ?? ''}`
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy())
      return
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // On a message too long or a broken frame, ws has closed the socket with the fitting code already.
      socket.on('error', () => undefined)
      checkPulse(socket)
      onSocket(socket, request)
    })
  })

  try {
    await once(http.listen(port, address), 'listening')
  } catch (error) {
    const advice = 'Choose another, or 0 for any free one.'
    if (codeOf(error) === 'EADDRINUSE') throw new PortTaken(`Port ${port} is in use. ${advice}`)
    throw new Mistake(`Port ${port} cannot be used (${messageOf(error)}). ${advice}`)
  }
  const bound = http.address()
  return {
    port: typeof bound === 'object' && bound ? bound.port : port,
    async close() {
      const closed = [http, ...sockets.clients].map((part) => new Promise((done) => part.once('close', done)))
      http.close().closeAllConnections()
      for (const socket of sockets.clients) socket.close(goingAway)
      const cutOff = setTimeout(() => sockets.clients.forEach((socket) => socket.terminate()), goodbyeMs)
      await Promise.all(closed)
      clearTimeout(cutOff)
    },
  }
}

function checkPulse(socket: WebSocket): void {
  let answered = true
  const timer = setInterval(() => {
    if (answered) socket.ping()
    else socket.terminate()
    answered = false
  }, heartbeatMs).unref()
  socket.on('pong', () => (answered = true))
  socket.on('close', () => clearInterval(timer))
}
