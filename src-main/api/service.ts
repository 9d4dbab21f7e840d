import { threadThinkers } from '../ai/thinkers.ts'
import { Mistake } from '../engine/mistake.ts'
import { explain, type Report } from '../engine/report.ts'
import { upgradesOf } from '../games/index.ts'
import { Host } from '../host/host.ts'
import { Cancelled } from '../host/library/tasks.ts'
import type { ExportedFile, Imported } from '../host/messages/library.ts'
import { openSaves } from '../saves/saves.ts'
import { accessRefusal } from './access.ts'
import { requests, type Method, type Reply } from './contract.ts'
import { isScenario, scenarioFiles, withScreen, type Opened } from './files.ts'
import { Lan, type Invitation } from './lan.ts'
import type { Network } from './network.ts'
import { Session, type Caller } from './session.ts'
import { threadUnsealer } from './unsealer.ts'

/** The host as a transport sees it. IPC and the WebSocket both only carry these calls. */
export interface Service {
  connect(caller: Caller): Connection
  /** Files are for the owner alone, and travel beside the API: by a dialog, or by HTTP. */
  exportFile(id: string): Promise<Reply<ExportedFile>>
  /** Takes an export or a scenario. */
  importFile(bytes: Uint8Array): Promise<Reply<Opened>>
  /** Takes up the table that was left open to the LAN, or opens one that waits for a game. */
  openLan(): Promise<Invitation | null>
  close(): Promise<void>
}

export interface Connection {
  /** Checks everything that it is given, and never rejects. */
  request(method: unknown, input: unknown): Promise<Reply>
  close(): void
}

export interface ServiceOptions {
  dataDir: string
  workerUrl: URL
  network: Network
  report: Report
}

/** On two cores, bots that start at once hold up the page, and nobody notices this wait. */
const drawingMs = 40

export function openService({ dataDir, workerUrl, network, report }: ServiceOptions): Service {
  const host = new Host(
    openSaves(dataDir, upgradesOf),
    threadThinkers(workerUrl),
    report,
    threadUnsealer(workerUrl),
    drawingMs,
  )
  host.maintenance.start()
  return serviceOf(host, network, report)
}

export function serviceOf(host: Host, network: Network, report: Report): Service {
  const lan = new Lan(host, network, () => service)

  async function reply<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
    try {
      return { ok: true, value: await work() }
    } catch (error) {
      return {
        ok: false,
        reason: explain(error, report),
        ...(error instanceof Cancelled && { cancelled: true }),
      }
    }
  }

  async function importFile(bytes: Uint8Array): Promise<Imported> {
    if (!(await isScenario(bytes))) return host.transfers.importFile(bytes)
    if (bytes.length > scenarioFiles.largest) throw new Mistake(scenarioFiles.tooLarge)
    return host.solo.openFile(bytes)
  }

  const service: Service = {
    exportFile: (id) => reply(() => host.transfers.exportFile(id)),
    importFile: (bytes) => reply(() => importFile(bytes).then(withScreen)),
    openLan: () => lan.open(null).then(() => lan.invitation),
    connect(caller) {
      const session = new Session(host, lan, caller)
      return {
        request: (method, input) =>
          reply(async () => {
            // What a page sends after `replay.open` is about that replay, even if it did not await the reply.
            while (session.opening) await session.opening
            if (session.isClosed) throw new Mistake('The page has left.')
            if (!isMethod(method)) throw new Mistake('Worldstage knows no such request.')
            const refusal = accessRefusal(session.standing, method)
            if (refusal) throw new Mistake(refusal)
            return (await requests[method].answer(session, input)) ?? null
          }),
        close: () => session.close(),
      }
    },
    async close() {
      await lan.stop()
      await host.close()
    },
  }
  return service
}

function isMethod(method: unknown): method is Method {
  return typeof method === 'string' && Object.hasOwn(requests, method)
}
