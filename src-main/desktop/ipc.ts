import type { IpcMainInvokeEvent, WebContents } from 'electron'
import { z } from 'zod'
import type { Push, Reply } from '../api/contract.ts'
import type { Connection, Service } from '../api/service.ts'
import { channels } from '../platform/channels.ts'
import type { NativeFiles } from './files.ts'
import { isOwnPage } from './pages.ts'
import { restWhenQuiet } from './rest.ts'

const stranger: Reply = { ok: false, reason: 'Only the Worldstage page can make requests.' }

const fileCall = z.union([
  z.tuple([z.enum(['exportSave', 'exportPack', 'loadPack']), z.string().max(64)]),
  z.tuple([z.literal('importSave'), z.string().optional()]),
  z.tuple([z.literal('saveLog'), z.string().max(200), z.string().max(10_000_000)]),
])

/** Carries requests, replies and pushes between a window and the service. Each load of the page connects anew. */
export function carryMessages(contents: WebContents, service: Service, role: 'owner' | 'screen'): void {
  let connection: Connection | undefined
  const noteMessage = restWhenQuiet(contents)

  function push(message: Push): void {
    if (contents.isDestroyed()) return
    contents.send(channels.push, JSON.stringify(message))
    noteMessage()
  }

  function disconnect(): void {
    connection?.close()
    connection = undefined
  }

  // `contents.ipc` hears this window alone, so only the frame is left to check.
  contents.ipc.handle(channels.request, async (event, method: unknown, input: unknown): Promise<Reply> => {
    if (!isFromOwnPage(event)) return stranger
    noteMessage()
    connection ??= service.connect({ role, push })
    return connection.request(method, input)
  })
  contents.on('did-navigate', disconnect)
  contents.on('render-process-gone', disconnect)
  contents.on('destroyed', disconnect)
}

export function carryFiles(contents: WebContents, files: NativeFiles): void {
  contents.ipc.handle(channels.files, async (event, ...words: unknown[]): Promise<Reply> => {
    if (!isFromOwnPage(event)) return stranger
    const call = fileCall.safeParse(words).data
    if (!call) return { ok: false, reason: 'Worldstage knows no such request.' }
    if (call[0] === 'saveLog') return files.saveLog(call[1], call[2])
    return call[0] === 'importSave' ? files.importSave(call[1]) : files[call[0]](call[1])
  })
}

function isFromOwnPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOwnPage(senderFrame.url)
}
