import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { setTimeout as wait } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { sum } from '../../src-main/engine/lists.ts'
import { launchPlainly, runtime } from '../electron/runtime.ts'

/** By then the window has its page. */
const openMs = 3000

/** A running app with no debugger left attached, since one holds memory that no player's app does. */
export async function launchProbed({ folder, env }) {
  const app = launchPlainly(runtime, [folder], { env })
  const endpoint = await app.endpoint()
  await wait(openMs)
  const processes = async () => (await ask(endpoint, 'SystemInfo.getProcessInfo')).processInfo
  return {
    stop: app.stop,
    cpuSeconds: async () => sum((await processes()).map(({ cpuTime }) => cpuTime)),
    megabytes: async () => sum((await processes()).map(({ id }) => kilobytesOf(id))) / 1024,
    async inPage(work: () => Promise<void>) {
      const { targetInfos } = await ask(endpoint, 'Target.getTargets')
      const page = new URL(`../page/${targetInfos.find(({ type }) => type === 'page').targetId}`, endpoint)
      const call = { expression: `(${work.toString()})()`, awaitPromise: true }
      const { exceptionDetails } = await ask(page, 'Runtime.evaluate', call)
      if (exceptionDetails) throw new Error(exceptionDetails.exception.description)
    },
  }
}

/** One question in the DevTools protocol, on a connection of its own. */
async function ask(url: string | URL, method: string, params = {}) {
  const socket = new WebSocket(url)
  await once(socket, 'open')
  socket.send(JSON.stringify({ id: 1, method, params }))
  const ended = once(socket, 'close').then(() => ['{"error":{"message":"The app ended."}}'])
  const [reply] = await Promise.race([once(socket, 'message'), ended])
  socket.close()
  const { result, error } = JSON.parse(String(reply))
  if (!result) throw new Error(`${method} failed: ${error?.message ?? String(reply)}`)
  return result
}

/** Linux can share out the pages that processes have in common. Elsewhere they count once for each. */
function kilobytesOf(pid: number) {
  if (process.platform === 'linux')
    return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
  return process.platform === 'win32'
    ? Number(execFileSync('powershell', ['-Command', `(Get-Process -Id ${pid}).WorkingSet64`])) / 1024
    : Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]))
}
