import type { IpcMainInvokeEvent, WebContents } from 'electron'
import type { Push, Reply } from '../api/contract.ts'
import type { Connection, Service } from '../api/service.ts'
import { channels } from '../platform/channels.ts'
import { isOwnPage } from './pages.ts'

/** Carries requests, replies and pushes between a window and the service. Each load of the page connects anew. */
export function carryMessages(contents: WebContents, service: Service): void {
  let connection: Connection | undefined

  function push(message: Push): void {
    if (!contents.isDestroyed()) contents.send(channels.push, message)
  }

  function disconnect(): void {
    connection?.close()
    connection = undefined
  }

  // `contents.ipc` hears this window alone, so only the frame is left to check.
  contents.ipc.handle(channels.request, async (event, method: unknown, input: unknown): Promise<Reply> => {
    if (!isFromOwnPage(event)) return { ok: false, reason: 'Only the Worldstage page can make requests.' }
    connection ??= service.connect({ role: 'owner', push })
    return connection.request(method, input)
  })
  contents.on('did-navigate', disconnect)
  contents.on('render-process-gone', disconnect)
  contents.on('destroyed', disconnect)
}

function isFromOwnPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOwnPage(senderFrame.url)
}
