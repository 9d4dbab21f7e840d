import { networkInterfaces } from 'node:os'
import { usualLanPort, type Adapter, type Network } from '../api/network.ts'
import type { Service } from '../api/service.ts'
import { Mistake } from '../engine/mistake.ts'
import type { Report } from '../engine/report.ts'
import { likelyAdapters } from './adapters.ts'
import { announce, findTables } from './discovery.ts'
import { openPort, type OpenPort } from './port.ts'
import { carryFrames } from './frames.ts'
import { isFromGuestPage } from './origin.ts'
import { servePages } from './pages.ts'

interface LanOptions {
  pageDir: string
  report: Report
  browse: Network['browse']
  showScreen?: Network['showScreen']
  /** Keeps to this one address, where the usual is all of them. */
  only?: string | undefined
  /** Tried before the last port and the usual one. 0 picks a free one. */
  port?: number | undefined
}

/** The real LAN. Its port is apart from the owner's, and no secret makes an owner of anyone who comes by it. */
export function lanNetwork({ pageDir, report, browse, showScreen, only, port }: LanOptions): Network {
  const outward = (): Adapter[] =>
    likelyAdapters(networkInterfaces()).filter(({ address }) => !only || address === only)

  function guestPort(service: Service, tried: number): Promise<OpenPort> {
    return openPort({
      address: only ?? '0.0.0.0',
      port: tried,
      onRequest: servePages(pageDir, isFromGuestPage),
      isTrusted: isFromGuestPage,
      onSocket: (socket, request) =>
        carryFrames(socket, service, { role: 'guest', address: request.socket.remoteAddress ?? '' }),
    })
  }

  return {
    adapters: () =>
      only ? [{ address: only, name: outward()[0]?.name ?? 'This computer only' }] : outward(),
    async listen(service, lastPort) {
      const opened = await guestPort(service, port ?? lastPort ?? usualLanPort)
        .catch(() => guestPort(service, 0))
        .catch((cause: unknown) => {
          throw new Mistake(`This computer cannot listen on ${only ?? 'the LAN'}.`, { cause })
        })
      let announced: { name: string; withdraw: () => Promise<void> } | null = null
      return {
        port: opened.port,
        announce(name) {
          if (name === announced?.name) return
          void announced?.withdraw()
          announced = { name, withdraw: announce(outward(), opened.port, name, report) }
        },
        async close() {
          await Promise.all([announced?.withdraw(), opened.close()])
        },
      }
    },
    find: () => findTables(outward(), report),
    browse,
    showScreen,
  }
}
