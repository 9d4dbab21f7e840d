import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import { WebSocketServer } from 'ws'
import type { Service } from '../api/service.ts'
import { Mistake } from '../engine/mistake.ts'
import { codeOf, messageOf } from '../platform/errors.ts'
import { filesPath, serveFiles } from './files.ts'
import { carryFrames } from './frames.ts'
import { isFromOwnPage } from './origin.ts'
import { servePages } from './pages.ts'
import { isSecret } from './secret.ts'

const loopback = '127.0.0.1'
const longestMessage = 64 * 1024
/** A page can read why its socket was closed, but not why an upgrade was refused. */
const wrongSecret = 4401

export class PortTaken extends Mistake {}

interface ServerOptions {
  service: Service
  pageDir: string
  /** 0 picks a free one. */
  port: number
  /** Whoever has it is the owner. */
  secret: string
}

export interface RunningServer {
  link: string
  close(): Promise<void>
}

/** Serves the page, the API and the owner's files to this computer alone. */
export async function startServer({ service, pageDir, port, secret }: ServerOptions): Promise<RunningServer> {
  const pages = servePages(pageDir)
  const files = serveFiles(service, secret)
  const http = createServer((request, response) => {
    const serve = request.url?.startsWith(filesPath) ? files : pages
    serve(request, response)
  })
  const sockets = new WebSocketServer({ noServer: true, path: '/ws', maxPayload: longestMessage })

  http.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy())
    if (!isFromOwnPage(request.headers)) {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy())
      return
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // On a message too long or a broken frame, ws has closed the socket with the fitting code already.
      socket.on('error', () => undefined)
      if (isSecret(offeredSecret(request), secret)) carryFrames(socket, service, { role: 'owner' })
      else socket.close(wrongSecret, 'This link is not the one that the host printed.')
    })
  })

  return {
    link: `http://${loopback}:${await listen(http, port)}/?secret=${secret}`,
    async close() {
      const closed = [http, ...sockets.clients].map((part) => new Promise((done) => part.once('close', done)))
      http.close().closeAllConnections()
      for (const socket of sockets.clients) socket.terminate()
      await Promise.all(closed)
    },
  }
}

function offeredSecret({ url = '' }: IncomingMessage): string {
  return URL.parse(url, `http://${loopback}`)?.searchParams.get('secret') ?? ''
}

async function listen(http: Server, port: number): Promise<number> {
  try {
    await once(http.listen(port, loopback), 'listening')
  } catch (error) {
    const advice = 'Choose another, or 0 for any free one.'
    if (codeOf(error) === 'EADDRINUSE') throw new PortTaken(`Port ${port} is in use. ${advice}`)
    throw new Mistake(`Port ${port} cannot be used (${messageOf(error)}). ${advice}`)
  }
  const address = http.address()
  return typeof address === 'object' && address ? address.port : port
}
