import { downloadArtifact, initializeProxy } from '@electron/get'
import { SingleBar } from 'cli-progress'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { messageOf } from '../src-main/engine/errors.ts'
import { giveUp, say, succeeds } from './launcher/shell.mjs'

// Fetches the runtime of the electron package in the given folder. That package's own installer shows no
// progress for half a minute, and drops the cause of a failure. So the download is done here, into the
// cache where the installer then finds it.

const { env } = process
const folder = process.argv[2] ?? giveUp("Name the electron package's folder.")
const readJson = (name: string): unknown => JSON.parse(readFileSync(join(folder, name), 'utf8'))
const { version } = z.object({ version: z.string() }).parse(readJson('package.json'))
// The installer is told the same, so that it never makes a second download for another processor.
const arch = (env.npm_config_arch = env.ELECTRON_INSTALL_ARCH ?? env.npm_config_arch ?? process.arch)

say(`Fetching Electron ${version}. This happens once.`)
useProxy()
await download().catch((error: unknown) => giveUp(`Electron could not be fetched: ${causesOf(error)}`))
if (!succeeds(process.execPath, [join(folder, 'install.js')])) giveUp('Electron could not be unpacked.')

/** The environment's settings come before npm's. A proxy may be written with no scheme, as for curl. */
function useProxy(): void {
  const first = (...names: string[]) => names.map((name) => env[name]).find(Boolean) ?? ''
  const asUrl = (proxy: string) => (proxy === '' || proxy.includes('://') ? proxy : `http://${proxy}`)
  env.http_proxy = asUrl(first('http_proxy', 'HTTP_PROXY', 'npm_config_proxy'))
  env.https_proxy = asUrl(first('https_proxy', 'HTTPS_PROXY', 'npm_config_https_proxy'))
  env.no_proxy = first('no_proxy', 'NO_PROXY', 'npm_config_noproxy')
  // The library would pass over such a setting in silence, and connect directly.
  if ([env.http_proxy, env.https_proxy].some((proxy) => proxy !== '' && !URL.canParse(proxy)))
    giveUp('Electron could not be fetched: the proxy setting is not an address such as http://proxy:8080.')
  initializeProxy()
}

async function download(): Promise<void> {
  const bar = new SingleBar({
    format: '{bar} {value} of {total} MB',
    noTTYOutput: true,
    stream: process.stderr,
  })
  const inMegabytes = (bytes: number) => Math.ceil(bytes / 1e6)
  try {
    await downloadArtifact({
      version,
      artifactName: 'electron',
      platform: process.platform,
      arch,
      cacheRoot: env.electron_config_cache,
      checksums: z.record(z.string(), z.string()).parse(readJson('checksums.json')),
      downloadOptions: {
        quiet: true,
        getProgressCallback({ transferred, total }: { transferred: number; total: number | null }) {
          if (!bar.isActive) bar.start(inMegabytes(total ?? transferred), 0)
          bar.setTotal(inMegabytes(total ?? transferred))
          bar.update(inMegabytes(transferred))
        },
      },
    })
  } finally {
    bar.stop()
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in a chain of causes. */
function causesOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(causesOf).join('; ')
  if (error instanceof Error && error.cause) return `${error.message}: ${causesOf(error.cause)}`
  return messageOf(error)
}
