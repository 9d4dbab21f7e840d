import { once } from 'node:events'
import { request } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { startServer } from '../../src-main/server/server.ts'
import { socketBridge } from '../support/player.ts'
import { socketUrl } from '../support/serve.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'

/** A server in front of a service that echoes each request. */
async function serving(port = 0) {
  const files = { 'page/index.html': '<h1>Worldstage</h1>', 'private.txt': 'private' }
  const pageDir = join(writeFiles(scratchFolder(), files), 'page')
  const callers = []
  const service = {
    connect(caller) {
      const connection = {
        request: async (method, input) => ({ ok: true, value: [method, input] }),
        close: vi.fn(),
      }
      callers.push({ ...caller, ...connection })
      return connection
    },
  }
  const server = await startServer({ service, pageDir, port, secret: 'sesame' })
  onTestFinished(() => server.close())
  return { ...server, callers, port: Number(new URL(server.link).port) }
}

async function get(port, options = {}) {
  const [response] = await once(request({ host: '127.0.0.1', port, ...options }).end(), 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

async function connect(link, options = {}) {
  const socket = new WebSocket(socketUrl(link), options)
  await once(socket, 'open')
  return socket
}

async function exchange(socket, message) {
  socket.send(message)
  return JSON.parse((await once(socket, 'message'))[0])
}

describe('the server', () => {
  it("gives a loopback link with the owner's secret", async () => {
    expect((await serving()).link).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/\?secret=sesame$/)
  })

  it('names a port that is in use', async () => {
    const { port } = await serving()
    await expect(serving(port)).rejects.toMatchObject({
      name: 'Mistake',
      message: expect.stringContaining(`Port ${port} is in use.`),
    })
  })

  it('lets go of its callers and its port when it closes', async () => {
    const { link, port, callers, close } = await serving()
    await connect(link)
    await close()
    expect(callers[0].close).toHaveBeenCalledOnce()
    expect((await serving(port)).port).toBe(port)
  })
})

describe('the page', () => {
  it('comes with a policy that allows nothing inline or from elsewhere', async () => {
    const { status, headers, body } = await get((await serving()).port, { path: '/?secret=sesame' })
    expect([status, body]).toEqual([200, '<h1>Worldstage</h1>'])
    expect(headers['content-security-policy']).toMatch(/default-src 'none'.*frame-ancestors 'none'/)
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/)
    expect(headers['referrer-policy']).toBe('no-referrer')
  })

  it.each([
    [200, { headers: { host: 'localhost:8080' } }],
    [200, { headers: { range: 'bytes=5-2' } }],
    [403, { headers: { host: 'example.invalid' } }],
    [403, { headers: { host: '127.0.0.1.example.invalid' } }],
    [403, { headers: { origin: 'http://example.invalid' } }],
    [404, { path: '/../private.txt' }],
    [404, { path: '/%2e%2e/private.txt' }],
    [404, { path: '/%00%E0%A4%A' }],
    [405, { method: 'POST' }],
  ])('answers %i to %j', async (status, options) => {
    expect((await get((await serving()).port, options)).status).toBe(status)
  })
})

describe('the WebSocket', () => {
  it('carries requests, replies and pushes for the owner', async () => {
    const { link, callers } = await serving()
    const bridge = await socketBridge(link)
    const pushed = new Promise((resolve) => bridge.onPush(resolve))
    expect(await bridge.request('table.open', { id: 'a' })).toEqual({
      ok: true,
      value: ['table.open', { id: 'a' }],
    })
    callers[0].push({ type: 'table' })
    expect(await pushed).toEqual({ type: 'table' })
    expect(callers[0].role).toBe('owner')
  })

  it('closes the connection to the service when the page goes', async () => {
    const { link, callers } = await serving()
    const socket = await connect(link, { origin: new URL(link).origin })
    socket.close()
    await vi.waitFor(() => expect(callers[0].close).toHaveBeenCalledOnce())
  })

  it.each(['', 'sesam', 'sesamE', 'sesame2'])('closes with 4401 on the secret "%s"', async (secret) => {
    const { link, callers } = await serving()
    const [code] = await once(new WebSocket(socketUrl(link.replace('sesame', secret))), 'close')
    expect(code).toBe(4401)
    expect(callers).toEqual([])
  })

  it.each([
    { origin: 'http://example.invalid' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { origin: 'http://example.invalid', headers: { host: 'example.invalid' } },
  ])('refuses %j even with the secret', async (options) => {
    const { link, callers } = await serving()
    await expect(connect(link, options)).rejects.toThrow('403')
    expect(callers).toEqual([])
  })

  it('refuses malformed frames, and goes on', async () => {
    const socket = await connect((await serving()).link)
    for (const frame of ['', '{"id":', 'null', '[]', '{"id":"1"}', Buffer.from('{"id":1}')]) {
      expect(await exchange(socket, frame)).toEqual({
        id: -1,
        reply: { ok: false, reason: expect.any(String) },
      })
    }
    expect(await exchange(socket, '{"id":2,"method":"m","input":1}')).toMatchObject({
      id: 2,
      reply: { ok: true },
    })
  })

  it('takes 64 kB, and closes only the socket that sends more', async () => {
    const { link } = await serving()
    const [socket, other] = [await connect(link), await connect(link)]
    socket.send('{"id":1}'.padEnd(65_537))
    expect((await once(socket, 'close'))[0]).toBe(1009)
    expect(await exchange(other, '{"id":1}'.padEnd(65_536))).toMatchObject({ id: 1 })
  })
})
