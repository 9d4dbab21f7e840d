import * as fc from 'fast-check'
import { once } from 'node:events'
import { request } from 'node:http'
import { createServer } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import { lanNetwork } from '../../src-main/server/network.ts'
import { lanHost, mixedTable } from '../support/lan-table.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'
import { seedRecord } from '../support/seed-save.ts'

function loopbackLan(port = 0) {
  const pageDir = writeFiles(scratchFolder(), { 'index.html': '<h1>Worldstage</h1>' })
  return lanNetwork({ pageDir, report: console.error, browse: async () => {}, only: '127.0.0.1', port })
}

async function openTable(wantedPort = 0) {
  const host = await lanHost({ network: loopbackLan(wantedPort) })
  await host.owner.ask('lan.open', { id: host.saves.slots.add(seedRecord(mixedTable)).id })
  return { ...host, ...host.owner.lan.invitation }
}

async function connect(port, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, options)
  onTestFinished(() => socket.terminate())
  await once(socket, 'open')
  return socket
}

async function exchange(socket, message) {
  socket.send(message)
  return JSON.parse((await once(socket, 'message'))[0]).reply
}

const hello = JSON.stringify({ id: 1, method: 'session.hello', input: { token: 'a token of a device' } })

async function status(port, options) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, agent: false, ...options }).end(),
    'response',
  )
  return response.resume().statusCode
}

describe('the port for the LAN', () => {
  it('serves the page and strangers until the table is closed', async () => {
    const { port, owner } = await openTable()
    expect(await status(port)).toBe(200)
    const socket = await connect(port)
    expect((await exchange(socket, hello)).value.standing).toBe('stranger')
    await Promise.all([once(socket, 'close'), owner.ask('lan.close')])
    await expect(connect(port)).rejects.toThrow('ECONNREFUSED')
  })

  it('takes another port if its own is taken', async () => {
    const squatter = createServer().listen(0, '127.0.0.1')
    onTestFinished(() => squatter.close())
    await once(squatter, 'listening')
    const { port } = await openTable(squatter.address().port)
    expect(port).not.toBe(squatter.address().port)
    expect(await status(port)).toBe(200)
  })

  it('refuses a site that calls it, or that points its own name at it', async () => {
    const { port } = await openTable()
    await expect(connect(port, { origin: 'http://example.com' })).rejects.toThrow('403')
    expect(await status(port, { headers: { host: `example.com:${port}` } })).toBe(403)
    expect(await status(port, { headers: { host: `den.local:${port}` } })).toBe(200)
  })

  it('closes a socket that sends more than 64 kB, and no other', async () => {
    const { port } = await openTable()
    const [bloated, other] = [await connect(port), await connect(port)]
    bloated.send('x'.repeat(64 * 1024 + 1))
    expect((await once(bloated, 'close'))[0]).toBe(1009)
    expect((await exchange(other, hello)).ok).toBe(true)
  })

  it('answers 50 messages in a second, refuses the next, and at last hangs up', async () => {
    const { port } = await openTable()
    const [flooder, other] = [await connect(port), await connect(port)]
    // The clock stands still, so that all of them fall in one second however slow the machine.
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now())
    onTestFinished(() => clock.mockRestore())
    const replies = []
    flooder.on('message', (data) => replies.push(JSON.parse(data).reply))
    for (let sent = 0; sent < 51; sent++) flooder.send(hello)
    while (replies.length < 51) await once(flooder, 'message')
    expect(replies.filter(({ ok }) => !ok)).toEqual([
      { ok: false, reason: expect.stringContaining('Too many messages') },
    ])
    for (let sent = 0; sent < 300; sent++) flooder.send(hello)
    expect((await once(flooder, 'close'))[0]).toBe(1008)
    expect((await exchange(other, hello)).ok).toBe(true)
  })

  it('refuses a 65th connection, and has room again when one leaves', async () => {
    const { port } = await openTable()
    const sockets = await Promise.all(Array.from({ length: 64 }, () => connect(port)))
    await expect(connect(port)).rejects.toThrow('503')
    expect((await exchange(sockets[0], hello)).ok).toBe(true)
    sockets[1].close()
    await vi.waitFor(() => connect(port), 10_000)
  })

  it('cuts off a guest that stops reading, long before 100 MB have piled up', async () => {
    const closed = vi.fn()
    let push
    const service = { connect: (caller) => ((push = caller.push), { close: closed }) }
    const listener = await loopbackLan().listen(service)
    onTestFinished(() => listener.close())
    ;(await connect(listener.port)).pause()
    const tenthOfAMegabyte = 'x'.repeat(100_000)
    for (let sent = 0; sent < 1000 && closed.mock.calls.length === 0; sent++) {
      push(tenthOfAMegabyte)
      await setImmediate()
    }
    expect(closed).toHaveBeenCalledOnce()
  })

  it('answers any malformed message with a refusal', async () => {
    const { port, reports } = await openTable()
    const frames = fc.record(
      { id: fc.jsonValue(), method: fc.jsonValue(), input: fc.jsonValue() },
      { requiredKeys: [] },
    )
    const messages = fc.oneof(
      fc.string(),
      fc.json(),
      fc.uint8Array(),
      frames.map((frame) => JSON.stringify(frame)),
    )
    const property = fc.asyncProperty(messages, async (message) => {
      const socket = await connect(port)
      expect(await exchange(socket, message)).toEqual({ ok: false, reason: expect.any(String) })
      socket.close()
      await once(socket, 'close')
    })
    await fc.assert(property, { seed: 8, numRuns: 100 })
    expect(reports).toEqual([])
  })
})
