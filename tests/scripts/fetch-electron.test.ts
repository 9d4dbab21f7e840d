import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { describe, expect, it, onTestFinished } from 'vitest'
import { root } from '../../scripts/launcher/checkout.mjs'
import { scratchFolder, writeFiles } from '../support/scratch.ts'

/** Holds one file, named electron, which says "runtime". */
const zip = Buffer.from(
  'UEsDBBQAAAAAAAAAIQB7DKbVBwAAAAcAAAAIAAAAZWxlY3Ryb25ydW50aW1lUEsBAhQDFAAAAAAAAAAhAHsMptUHAAAABwAAAAgAAAAAAAAAAAAAAO2BAAAAAGVsZWN0cm9uUEsFBgAAAAABAAEANgAAAC0AAAAAAA==',
  'base64',
)
const zipName = `electron-v999.0.0-${process.platform}-${process.arch}.zip`

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `127.0.0.1:${server.address().port}`
}

async function mirror(answer = (response) => response.end(zip)) {
  const asked = []
  const server = createServer((request, response) => {
    asked.push(request.url)
    answer(response)
  })
  return { asked, address: await listen(server) }
}

/** Connects to nothing: it answers inside each tunnel itself, or refuses to open one. */
async function proxy({ refuses = false } = {}) {
  const tunnels = []
  const server = createServer((_request, response) => response.end(zip))
  server.on('connect', (request, socket) => {
    tunnels.push(request.url)
    if (refuses) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    server.emit('connection', socket)
  })
  return { tunnels, address: await listen(server) }
}

/** Runs the script and Electron's real installer. The environment is bare, so the mirror is all that they know. */
async function fetchFrom(mirrorUrl: string, settings = {}) {
  const folder = writeFiles(scratchFolder(), {
    'package.json': '{"version":"999.0.0"}',
    'checksums.json': JSON.stringify({ [zipName]: createHash('sha256').update(zip).digest('hex') }),
    'install.js': readFileSync(join(root, 'node_modules/electron/install.js'), 'utf8'),
  })
  const env = {
    NODE_PATH: join(root, 'node_modules'),
    ELECTRON_MIRROR: `${mirrorUrl}/`,
    electron_config_cache: join(folder, 'cache'),
    ...settings,
  }
  const args = [join(root, 'scripts/fetch-electron.ts'), folder]
  const { stderr, code = 0 } = await promisify(execFile)(process.execPath, args, { env }).catch(
    (failed) => failed,
  )
  const runtime = existsSync(join(folder, 'path.txt')) && readFileSync(join(folder, 'dist/electron'), 'utf8')
  return { code, runtime, said: stderr }
}

const failure = (cause: RegExp) => ({
  code: 1,
  runtime: false,
  said: expect.stringMatching(new RegExp(`Electron could not be fetched: .*${cause.source}.*\n$`)),
})

describe('fetching Electron', () => {
  it('downloads once, shows progress, and unpacks', async () => {
    const { address, asked } = await mirror()
    expect(await fetchFrom(`http://${address}`)).toEqual({
      code: 0,
      runtime: 'runtime',
      said: expect.stringMatching(/0 of 1 MB.*1 of 1 MB/s),
    })
    expect(asked).toEqual([`/v999.0.0/${zipName}`])
  })

  it.each([
    ['is missing', (response) => response.writeHead(404).end(), /404/],
    ['was changed', (response) => response.end('something else'), /checksum/],
    ['is cut off', (response) => response.destroy(), /other side closed/],
  ])('says why when the file %s', async (_, answer, cause) => {
    expect(await fetchFrom(`http://${(await mirror(answer)).address}`)).toEqual(failure(cause))
  })

  it('goes through a proxy, even one written with no scheme', async () => {
    const [{ address, asked }, through] = [await mirror(), await proxy()]
    expect(await fetchFrom(`http://${address}`, { http_proxy: through.address })).toMatchObject({
      runtime: 'runtime',
    })
    expect([through.tunnels, asked]).toEqual([[address], []])
  })

  it.each(['HTTPS_PROXY', 'npm_config_https_proxy'])('says that the proxy in %s refused', async (name) => {
    const [{ address }, through] = [await mirror(), await proxy({ refuses: true })]
    expect(await fetchFrom(`https://${address}`, { [name]: `http://${through.address}` })).toEqual(
      failure(/407/),
    )
  })

  it('goes around the proxy to a host in NO_PROXY', async () => {
    const [{ address }, through] = [await mirror(), await proxy({ refuses: true })]
    const settings = { HTTP_PROXY: through.address, NO_PROXY: '127.0.0.1' }
    expect(await fetchFrom(`http://${address}`, settings)).toMatchObject({ runtime: 'runtime' })
  })

  it('refuses a proxy that is no address', async () => {
    const { address } = await mirror()
    expect(await fetchFrom(`http://${address}`, { HTTP_PROXY: 'my proxy' })).toEqual(failure(/proxy setting/))
  })
})
