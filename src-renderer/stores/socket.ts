import { useEventListener, useIntervalFn, useTimeoutFn } from '@vueuse/core'
import ReconnectingWebSocket from 'partysocket/ws'
import type { Bridge, ClientFrame, Push, Reply, ServerFrame } from '../../src-main/api/contract.ts'

/** `closed` is `down` by the host's own choice. `locked` is final: the host does not know this page's secret. */
export type Status = 'connecting' | 'up' | 'down' | 'closed' | 'locked'

const goingAway = 1001
const wrongSecret = 4401
const pulseMs = 15_000
const longestSilenceMs = 10_000
export const offline: Reply<never> = {
  ok: false,
  reason: 'Worldstage is not connected. Try again once it is back.',
}

/** A browser's way to make requests. Nothing is queued while the line is down, so no move arrives late. */
export function openSocket(
  url: string,
  onStatus: (status: Status) => void,
  onPush: (push: Push) => void,
): Bridge['request'] {
  const socket = new ReconnectingWebSocket(url, [], {
    minReconnectionDelay: 300,
    maxReconnectionDelay: 2000,
    shouldReconnectOnClose: ({ code }) => code !== wrongSecret,
  })
  const waiting = new Map<number, (reply: Reply) => void>()
  let nextId = 1
  let isClosed = false

  // After sleep or lost Wi-Fi a socket can look open for minutes, so one that does not answer is given up.
  const watchdog = useTimeoutFn(() => socket.reconnect(), longestSilenceMs, { immediate: false })
  const checkPulse = () => void request('session.hello', {})
  useIntervalFn(checkPulse, pulseMs)
  useEventListener(document, 'visibilitychange', checkPulse)

  socket.addEventListener('open', () => {
    isClosed = false
    onStatus('up')
    void reloadIfOutdated()
  })
  socket.addEventListener('close', ({ code }) => {
    watchdog.stop()
    isClosed ||= code === goingAway
    onStatus(code === wrongSecret ? 'locked' : isClosed ? 'closed' : 'down')
    for (const resolve of waiting.values()) resolve(offline)
    waiting.clear()
  })
  socket.addEventListener('message', ({ data }) => {
    watchdog.stop()
    const frame = JSON.parse(String(data)) as ServerFrame
    if ('push' in frame) {
      onPush(frame.push)
    } else {
      waiting.get(frame.id)?.(frame.reply)
      waiting.delete(frame.id)
    }
  })

  function request(method: string, input: unknown): Promise<Reply> {
    if (socket.readyState !== socket.OPEN) return Promise.resolve(offline)
    const frame: ClientFrame = { id: nextId++, method, input }
    socket.send(JSON.stringify(frame))
    if (!watchdog.isPending.value) watchdog.start()
    return new Promise((resolve) => waiting.set(frame.id, resolve))
  }

  return request as Bridge['request']
}

/** The name of the page's script changes with its contents, so a host that serves another has been upgraded. */
async function reloadIfOutdated(): Promise<void> {
  const script = document.querySelector('script[src]')?.getAttribute('src')
  const served = await fetch('index.html', { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null)
  if (script && served && !served.includes(script)) location.reload()
}
