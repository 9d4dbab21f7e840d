import { Command } from 'commander'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { createServer, type ServerOptions, type ViteDevServer } from 'vite'
import config from '../electron.vite.config.ts'
import { hasDisplay, stopSignals } from '../src-main/cli/session.ts'
import { playInWindow } from '../src-main/cli/window.ts'
import { readyBuild, root } from './launcher/checkout.mjs'
import { giveUp, say } from './launcher/shell.mjs'

interface DevOptions {
  browser?: boolean
  open: boolean
  data: string
}

/** Plays on a page that Vite serves from its sources, and reloads as they are edited. */
export async function develop(args: string[]): Promise<boolean> {
  const options = new Command('npm run dev --')
    .option('--browser', 'use a browser instead of the window')
    .option('--no-open', 'print the link without opening a browser')
    .option('--data <dir>', 'the folder for saves, settings and the log', join(root, '.dev-data'))
    .parse(args, { from: 'user' })
    .opts<DevOptions>()
  const build = readyBuild()
  const dataDir = resolve(options.data)
  say(`Games are kept in ${dataDir}. Start again after a change to src-main.`)

  if (!options.browser && options.open) {
    const obstacle = await inWindow(dataDir)
    if (obstacle === null) return true
    say(`${obstacle}, so the page is served to your browser.`)
  }
  return inBrowser(build, dataDir, options.open && hasDisplay())
}

async function inWindow(dataDir: string): Promise<string | null> {
  const page = await servePage({})
  process.env.ELECTRON_RENDERER_URL = addressOf(page)
  try {
    return await playInWindow(root, dataDir)
  } finally {
    await page.close()
  }
}

/** Vite passes the page's socket and files on to a host. Tells whether that host ended well. */
async function inBrowser(build: string, dataDir: string, opensBrowser: boolean): Promise<boolean> {
  const command = [join(build, 'main', 'cli.mjs'), 'serve', '--no-open', '--port', '0', '--data', dataDir]
  const host = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] })
  const ended = once(host, 'exit')
  for (const signal of stopSignals) process.on(signal, () => host.kill())
  // Vite ends the process by itself on SIGTERM.
  process.on('exit', () => host.kill())

  for await (const link of createInterface(host.stdout)) {
    const { origin, search } = new URL(link)
    const page = await servePage({
      proxy: { '/ws': { target: origin, ws: true }, '/files/': { target: origin } },
      open: opensBrowser && `/${search}`,
    })
    console.log(addressOf(page) + search)
    await ended
    await page.close()
  }
  await ended
  return host.exitCode === 0
}

async function servePage(options: ServerOptions): Promise<ViteDevServer> {
  // The rest of the checkout is kept from the page, since the data folder holds the owner's secret.
  const fs = { allow: ['src-renderer', 'node_modules'].map((folder) => realpathSync(join(root, folder))) }
  const server = { ...options, host: '127.0.0.1', fs }
  return (await createServer({ ...config.renderer, configFile: false, clearScreen: false, server })).listen()
}

function addressOf(page: ViteDevServer): string {
  return page.resolvedUrls?.local[0] ?? giveUp('Vite is not listening.')
}
