import type { IncomingHttpHeaders } from 'node:http'

const loopbackHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i

/**
 * Host keeps out a site whose name was pointed at this computer, and Origin a site that calls it directly.
 * A browser names the origin of every WebSocket, so a request with none comes from no other site's script.
 */
export function isFromOwnPage({ host = '', origin }: IncomingHttpHeaders): boolean {
  return loopbackHost.test(host) && (origin === undefined || origin === `http://${host}`)
}
