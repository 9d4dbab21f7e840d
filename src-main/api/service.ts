import type { ZodType } from 'zod'
import { threadThinkers } from '../ai/thinkers.ts'
import { Mistake } from '../engine/mistake.ts'
import { checked } from '../host/checked.ts'
import { Host } from '../host/host.ts'
import { explain, type Report } from '../host/report.ts'
import { openSaves } from '../saves/saves.ts'
import { requests, type Method, type Reply } from './contract.ts'
import { handlers, type Checked } from './handlers.ts'
import { Session, type Caller } from './session.ts'

/** The host as a transport sees it. IPC and the WebSocket both only carry these calls. */
export interface Service {
  connect(caller: Caller): Connection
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
  report: Report
}

export function openService({ dataDir, workerUrl, report }: ServiceOptions): Service {
  return serviceOf(new Host(openSaves(dataDir), threadThinkers(workerUrl), report), report)
}

export function serviceOf(host: Host, report: Report): Service {
  return {
    connect(caller) {
      const session = new Session(host, caller)
      return {
        async request(method, input) {
          try {
            if (!isMethod(method)) throw new Mistake('Worldstage knows no such request.')
            return { ok: true, value: (await handle(session, method, input)) ?? null }
          } catch (error) {
            return { ok: false, reason: explain(error, report) }
          }
        },
        close: () => session.leave(),
      }
    },
    close: () => host.close(),
  }
}

function isMethod(method: unknown): method is Method {
  return typeof method === 'string' && Object.hasOwn(requests, method)
}

const schemas: { [M in Method]: ZodType<Checked<M>> } = requests

function handle<M extends Method>(session: Session, method: M, input: unknown) {
  return handlers[method](session, checked(schemas[method], input, 'request'))
}
