import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { openService } from '../../src-main/api/service.ts'
import { startServer } from '../../src-main/server/server.ts'
import { saveFile } from '../support/save-file.ts'
import { scratchFolder } from '../support/scratch.ts'
import { workerUrl } from '../support/serve.ts'

const owner = { Authorization: 'Bearer sesame' }

async function serving() {
  const service = openService({ dataDir: scratchFolder(), workerUrl, report: console.error })
  const server = await startServer({ service, pageDir: scratchFolder(), port: 0, secret: 'sesame' })
  onTestFinished(async () => {
    await server.close()
    await service.close()
  })
  const url = (path) => new URL(`/files/${path}`, server.link)
  const get = (path) => fetch(url(path), { headers: owner })
  const post = async (path, body) => (await fetch(url(path), { method: 'POST', headers: owner, body })).json()
  return { url, get, post }
}

describe("the owner's files", () => {
  it('go in and come out again, under a name that any header can hold', async () => {
    const { get, post } = await serving()
    const { value } = await post('saves', readFileSync(saveFile(scratchFolder(), "Zoë's (1)")))
    const exported = await get(`saves/${value.id}`)

    expect(exported.headers.get('Content-Disposition')).toBe(
      "attachment; filename*=UTF-8''Zo%C3%AB%27s%20%281%29.worldstage",
    )
    const again = await post('saves', await exported.arrayBuffer())
    expect(again.value.name).toBe("Zoë's (1)")
    expect(again.value.id).not.toBe(value.id)
  })

  it('include card packs', async () => {
    const { get, post } = await serving()
    const standard = await (await get('packs/globalization')).arrayBuffer()
    expect((await post('packs/globalization', standard)).value).toEqual({ pack: expect.anything() })
    expect((await post('packs/globalization', 'no,cards')).value.faults).not.toHaveLength(0)
    expect((await post('packs/chess', standard)).reason).toContain('There is no game "chess"')
  })

  it("come back with the host's refusal", async () => {
    const { get, post } = await serving()
    expect(await post('saves', 'Dear Ada')).toEqual({ ok: false, reason: 'This is not a Worldstage file.' })
    expect(await (await get('saves/missing')).json()).toMatchObject({ ok: false })
  })

  const small = { 'Content-Length': 10 }
  it.each([
    ['no secret', 'saves', small, 401],
    ['the secret in the address', 'saves/?secret=sesame', small, 401],
    ['a wrong secret', 'saves', { ...small, Authorization: 'Bearer barley' }, 401],
    ['another origin', 'saves', { ...owner, ...small, Origin: 'http://example.invalid' }, 403],
    ['another host', 'saves', { ...owner, ...small, Host: 'example.invalid' }, 403],
    ['an unknown kind', 'constructor', { ...owner, ...small }, 404],
    ['no length', 'saves', owner, 411],
    ['a save past 50 MB', 'saves', { ...owner, 'Content-Length': 50 * 1024 * 1024 + 1 }, 413],
    ['a pack past 1 MB', 'packs/globalization', { ...owner, 'Content-Length': 1024 * 1024 + 1 }, 413],
  ])('are refused before a byte is sent, given %s', async (_name, path, headers, status) => {
    const { url } = await serving()
    const upload = request(url(path), { method: 'POST', headers })
    upload.flushHeaders()
    const [response] = await once(upload, 'response')
    expect(response.statusCode).toBe(status)
    expect(await json(response)).toEqual({ ok: false, reason: expect.any(String) })
    upload.destroy()
  })
})
