import type { RequestListener, ServerResponse } from 'node:http'
import sirv from 'sirv'
import { pageHeaders } from '../platform/page-headers.ts'
import type { Trust } from './origin.ts'

/** Serves the built page. It holds nothing private: games travel over the WebSocket. */
export function servePages(pageDir: string, isTrusted: Trust): RequestListener {
  // `dev` looks each file up when it is asked for, so a rebuild under a running host does no harm.
  const files = sirv(pageDir, { dev: true, etag: true })
  return (request, response) => {
    response.setHeaders(new Headers(pageHeaders))
    if (!isTrusted(request.headers)) {
      refuse(response, 403, 'Open the link that Worldstage printed when it started.')
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'Pages can only be read.')
    } else {
      // The page needs no ranges, and sirv throws on one that runs backwards.
      delete request.headers.range
      files(request, response, () => refuse(response, 404, 'There is no such page.'))
    }
  }
}

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason)
}
