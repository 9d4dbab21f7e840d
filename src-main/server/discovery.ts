import BonjourService from 'bonjour-service'
import { randomBytes } from 'node:crypto'
import type { EventEmitter } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { z } from 'zod'
import type { Adapter, FoundTable } from '../api/network.ts'
import type { Report } from '../engine/report.ts'
import { messageOf } from '../engine/errors.ts'

const type = 'worldstage'
const searchMs = 1500
const mostTables = 50
/** One string of a TXT record holds 255 bytes, and a character takes up to four. */
const longestName = 60

const sighting = z.object({
  fqdn: z.string(),
  port: z.int().min(1).max(65_535),
  txt: z.object({ table: z.string().max(255) }),
  referer: z.object({ address: z.ipv4() }),
})

/** Announces a table by mDNS, until the function that it returns is called. The join code is no part of it. */
export function announce(
  adapters: Adapter[],
  port: number,
  name: string,
  report: Report,
): () => Promise<void> {
  // A name of our own, since answering for the computer's would clash with the system's responder.
  const instance = `worldstage-${randomBytes(4).toString('hex')}`
  const txt = { table: Array.from(name).slice(0, longestName).join('') }
  const responders = adapters.map((adapter) => responderOn(adapter, report))
  for (const responder of responders) {
    responder.publish({
      name: instance,
      host: `${instance}.local`,
      type,
      port,
      txt,
      probe: false,
      disableIPv6: true,
    })
  }
  return async () => {
    await Promise.all(responders.map((responder) => new Promise((done) => responder.unpublishAll(done))))
    for (const responder of responders) responder.destroy()
  }
}

export async function findTables(adapters: Adapter[], report: Report): Promise<FoundTable[]> {
  const found = new Map<string, FoundTable>()
  const responders = adapters.map((adapter) => responderOn(adapter, report))
  for (const responder of responders) {
    responder.find({ type }, (service) => {
      const seen = sighting.safeParse(service).data
      if (!seen || found.has(seen.fqdn) || found.size >= mostTables) return
      // The address that the answer came from is one that can be reached from here.
      found.set(seen.fqdn, { name: seen.txt.table, link: `http://${seen.referer.address}:${seen.port}/` })
    })
  }
  await delay(searchMs)
  for (const responder of responders) responder.destroy()
  return [...found.values()]
}

/** One for each adapter, because a multicast socket sends through only one. */
function responderOn({ address }: Adapter, report: Report) {
  const complain = (error: unknown) =>
    report(`Tables cannot be found by mDNS on ${address}: ${messageOf(error)}`)
  const socket = { port: 5353, bind: '0.0.0.0', interface: address }
  const responder = new BonjourService.Bonjour(socket, complain)
  // The library leaves its socket's errors unheard, and a port that is taken would then end the process.
  const { server } = responder as unknown as { server: { mdns: EventEmitter } }
  server.mdns.on('error', complain)
  return responder
}
