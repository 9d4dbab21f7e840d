import ReconnectingWebSocket from 'partysocket/ws'
import type { Bridge, ClientFrame, Push, Reply, ServerFrame } from '../../src-main/api/contract.ts'

/** `locked` is final: the host does not know this page's secret. */
export type Status = 'connecting' | 'up' | 'down' | 'locked'

const wrongSecret = 4401
export const offline: Reply<never> = {
  ok: false,
  reason: 'Worldstage is not connected. Try again once it is back.',
}

/** Makes a bridge for a browser. Nothing is queued while the line is down, so no move arrives late. */
export function socketBridge(url: string, onStatus: (status: Status) => void): Bridge {
  const socket = new ReconnectingWebSocket(url, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 2000,
    shouldReconnectOnClose: ({ code }) => code !== wrongSecret,
  })
  const waiting = new Map<number, (reply: Reply) => void>()
  const listeners = new Set<(push: Push) => void>()
  let nextId = 1

  socket.addEventListener('open', () => onStatus('up'))
  socket.addEventListener('close', ({ code }) => {
    onStatus(code === wrongSecret ? 'locked' : 'down')
    for (const resolve of waiting.values()) resolve(offline)
    waiting.clear()
  })
  socket.addEventListener('message', ({ data }) => {
    const frame = JSON.parse(String(data)) as ServerFrame
    if ('push' in frame) {
      for (const listener of listeners) listener(frame.push)
    } else {
      waiting.get(frame.id)?.(frame.reply)
      waiting.delete(frame.id)
    }
  })

  function request(method: string, input: unknown): Promise<Reply> {
    if (socket.readyState !== socket.OPEN) return Promise.resolve(offline)
    const frame: ClientFrame = { id: nextId++, method, input }
    socket.send(JSON.stringify(frame))
    return new Promise((resolve) => waiting.set(frame.id, resolve))
  }

  return {
    request: request as Bridge['request'],
    onPush(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
