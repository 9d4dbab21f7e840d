import { app, protocol } from 'electron'
import { lookup } from 'mrmime'
import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { pageHeaders } from '../platform/page-headers.ts'

const scheme = 'app'
const servedUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** Where `npm run dev` serves the page from. A packaged app never has one. */
export const devServer = servedUrl ? new URL(servedUrl) : null
export const pageUrl = devServer?.href ?? `${scheme}://worldstage/`

/** Screens differ only in the hash. Node gives a custom scheme no origin to compare. */
export function isOwnPage(url: string): boolean {
  return url === pageUrl || url.startsWith(`${pageUrl}#`)
}

/** Must be called before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

export function servePages(pageDir: string): void {
  protocol.handle(scheme, async ({ url }) => {
    try {
      const file = fileFor(url, pageDir)
      const type = lookup(file) ?? 'application/octet-stream'
      return new Response(await readFile(file), { headers: { ...pageHeaders, 'Content-Type': type } })
    } catch {
      return new Response('There is no such page.', { status: 404, headers: pageHeaders })
    }
  })
}

function fileFor(url: string, pageDir: string): string {
  const file = join(pageDir, isOwnPage(url) ? 'index.html' : decodeURIComponent(new URL(url).pathname))
  if (url.startsWith(pageUrl) && file.startsWith(pageDir + sep)) return file
  throw new RangeError(`${url} is outside the page's folder.`)
}
