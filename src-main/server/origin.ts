import type { IncomingHttpHeaders } from 'node:http'
import { isIPv4 } from 'node:net'
import { localName } from '../api/table-address.ts'

export type Trust = (headers: IncomingHttpHeaders) => boolean

const loopbackHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/i

/**
 * Host keeps out a site whose name was pointed at this computer, and Origin a site that calls it directly.
 * A browser names the origin of every WebSocket, so a request with none comes from no other site's script.
 */
export function isFromOwnPage(headers: IncomingHttpHeaders): boolean {
  return loopbackHost.test(headers.host ?? '') && isSameOrigin(headers)
}

/** The same for a guest, who may know this computer by any address, or by a name that only a LAN can give. */
export function isFromGuestPage(headers: IncomingHttpHeaders): boolean {
  const name = (headers.host ?? '').replace(/:\d+$/, '')
  return (isIPv4(name) || localName.test(name)) && isSameOrigin(headers)
}

function isSameOrigin({ host = '', origin }: IncomingHttpHeaders): boolean {
  return origin === undefined || origin === `http://${host}`
}
