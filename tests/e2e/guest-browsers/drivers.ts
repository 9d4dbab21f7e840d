import { spawn } from 'node:child_process'
import { on, once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { stop } from '../../support/serve.ts'

// Playwright drives only builds of its own. Stock Firefox speaks WebDriver BiDi, and WebKitGTK classic
// WebDriver. Each driver gives the same few commands.

/** Firefox turns off most of its calls home when it is driven. These stop the rest. */
const quietPreferences = {
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
}

/** Tries again until `attempt` gives something. The limit only catches hangs. */
export async function until(what: string, attempt) {
  for (const start = Date.now(); Date.now() - start < 60_000; await setTimeout(100)) {
    const found = await attempt()
    if (found) return found
  }
  throw new Error(`Waited in vain for ${what}.`)
}

export async function driveFirefox(program: string, home: string) {
  const profile = join(home, 'profile')
  mkdirSync(profile)
  const preferences = Object.entries(quietPreferences).map(([key, value]) => `user_pref("${key}", ${value});`)
  writeFileSync(join(profile, 'user.js'), preferences.join('\n'))
  const firefox = spawn(program, ['--headless', '--profile', profile, '--remote-debugging-port=0'])
  const socket = new WebSocket(`${await biDiAddress(firefox)}/session`)
  await once(socket, 'open')

  let lastId = 0
  async function send(method: string, params) {
    const id = ++lastId
    socket.send(JSON.stringify({ id, method, params }))
    for await (const [data] of on(socket, 'message', { close: ['close'] })) {
      const reply = JSON.parse(data)
      if (reply.id !== id) continue
      const fault = reply.message ?? reply.result.exceptionDetails?.text
      if (fault) throw new Error(`${method}: ${fault}`)
      return reply.result
    }
    throw new Error('Firefox has gone.')
  }

  await send('session.new', { capabilities: {} })
  const { context } = await send('browsingContext.create', { type: 'tab' })
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    resize: (viewport) => send('browsingContext.setViewport', { context, viewport }),
    perform: (actions) => send('input.performActions', { context, actions }),
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    async evaluate(expression) {
      const { result } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      })
      return result.value
    },
    close: () => stop(firefox),
  }
}

async function biDiAddress(firefox) {
  for await (const line of createInterface(firefox.stderr)) {
    const address = /BiDi listening on (\S+)/.exec(line)?.[1]
    if (address) return address
  }
  throw new Error('Firefox ended before it could be driven.')
}

export async function driveWebKit(program: string) {
  const port = await freePort()
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' })
  async function send(method: string, path: string, input?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(input) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }

  await until("WebKit's driver", () => send('GET', '/status').catch(() => null))
  const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`
  return {
    open: (url) => send('POST', `${session}/url`, { url }),
    resize: (size) => send('POST', `${session}/window/rect`, size),
    perform: (actions) => send('POST', `${session}/actions`, { actions }),
    screenshot: () => send('GET', `${session}/screenshot`),
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => send('DELETE', session).finally(() => stop(driver)),
  }
}

/** WebKit's driver cannot pick a port for itself. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}
