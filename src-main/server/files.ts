import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { buffer } from 'node:stream/consumers'
import type { Reply } from '../api/contract.ts'
import { packFiles, readPack, saveFiles, standardPack } from '../api/files.ts'
import type { ExportedFile, FileKind } from '../api/files.ts'
import type { Service } from '../api/service.ts'
import { pageHeaders } from '../platform/page-headers.ts'
import { isFromOwnPage } from './origin.ts'
import { isSecret } from './secret.ts'

export const filesPath = '/files/'

/** `/files/saves/<id>` or `/files/packs/<game>`. GET gives a file, and POST takes one. */
interface Route {
  kind: FileKind
  give(id: string): Reply<ExportedFile> | Promise<Reply<ExportedFile>>
  take(id: string, bytes: Uint8Array): Promise<Reply>
}

/** Carries the owner's files. As on the WebSocket, the host's own refusal is a reply, and no HTTP error. */
export function serveFiles(service: Service, secret: string): RequestListener {
  const routes = new Map<string, Route>([
    [
      'saves',
      {
        kind: saveFiles,
        give: (id) => service.exportFile(id),
        take: (_, bytes) => service.importFile(bytes),
      },
    ],
    ['packs', { kind: packFiles, give: standardPack, take: readPack }],
  ])

  return (request, response) => {
    const { headers, method, url = '' } = request
    const [folder = '', id = ''] = url.slice(filesPath.length).split('/')
    const route = routes.get(folder)
    response.setHeaders(new Headers({ ...pageHeaders, 'Cache-Control': 'no-store' }))
    if (!isFromOwnPage(headers)) {
      refuse(response, 403, 'Only the Worldstage page can move files.')
    } else if (!isSecret(headers.authorization ?? '', `Bearer ${secret}`)) {
      refuse(response.setHeader('WWW-Authenticate', 'Bearer'), 401, 'Use the link that Worldstage printed.')
    } else if (!route) {
      refuse(response, 404, 'There is no such kind of file.')
    } else if (method === 'GET') {
      Promise.resolve(route.give(id))
        .then((file) => sendFile(response, file))
        .catch(() => response.destroy())
    } else if (method === 'POST') {
      receiveFile(request, response, route, id)
    } else {
      refuse(response.setHeader('Allow', 'GET, POST'), 405, 'A file can only be fetched or sent.')
    }
  }
}

function sendFile(response: ServerResponse, file: Reply<ExportedFile>): void {
  if (!file.ok) {
    answer(response, 200, file)
    return
  }
  const name = encodeURIComponent(file.value.name).replace(
    /['()]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  )
  response.setHeader('Content-Disposition', `attachment; filename*=UTF-8''${name}`)
  response.setHeader('Content-Type', 'application/octet-stream').end(file.value.bytes)
}

/** Node reads no more than the stated length, so a file is judged by it before a byte is kept. */
function receiveFile(request: IncomingMessage, response: ServerResponse, route: Route, id: string): void {
  const length = request.headers['content-length']
  if (length === undefined) {
    refuse(response, 411, 'A file must state its length.')
  } else if (Number(length) > route.kind.largest) {
    refuse(response, 413, route.kind.tooLarge)
  } else {
    buffer(request)
      .then(async (bytes) => answer(response, 200, await route.take(id, bytes)))
      .catch(() => response.destroy())
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  answer(response, status, { ok: false, reason })
}

function answer(response: ServerResponse, status: number, reply: Reply): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply))
}
