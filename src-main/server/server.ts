import type { IncomingMessage } from 'node:http'
import type { Service } from '../api/service.ts'
import { openPort } from './port.ts'
import { filesPath, serveFiles } from './files.ts'
import { carryFrames } from './frames.ts'
import { isFromOwnPage } from './origin.ts'
import { servePages } from './pages.ts'
import { isSecret } from './secret.ts'

const loopback = '127.0.0.1'
/** A page can read why its socket was closed, but not why an upgrade was refused. */
const wrongSecret = 4401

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
  const pages = servePages(pageDir, isFromOwnPage)
  const files = serveFiles(service, secret)
  const opened = await openPort({
    address: loopback,
    port,
    onRequest(request, response) {
      const serve = request.url?.startsWith(filesPath) ? files : pages
      serve(request, response)
    },
    isTrusted: isFromOwnPage,
    onSocket(socket, request) {
      if (isSecret(offeredSecret(request), secret)) carryFrames(socket, service, { role: 'owner' })
      else socket.close(wrongSecret, 'This link is not the one that the host printed.')
    },
  })
  return { link: `http://${loopback}:${opened.port}/?secret=${secret}`, close: () => opened.close() }
}

function offeredSecret({ url = '' }: IncomingMessage): string {
  return URL.parse(url, `http://${loopback}`)?.searchParams.get('secret') ?? ''
}
