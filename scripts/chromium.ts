import { chromium } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { posix, win32 } from 'node:path'
import { say } from './launcher/shell.mjs'
import { run } from './tools.ts'

/** Without these, Chromium calls home at every start. */
export const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]

/** The shell has no toolbar to draw, so each test's window costs much less. On Ubuntu the last is a snap. */
const commands = [
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'microsoft-edge',
  'chromium-browser',
]

/** Where a system keeps Chrome, Edge or Chromium, the likeliest to suit first. */
export function usualBrowsers(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): string[] {
  if (platform === 'win32') {
    const folders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((dir) => dir ?? [])
    return ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].flatMap((file) =>
      folders.map((dir) => win32.join(dir, file)),
    )
  }
  if (platform === 'darwin') {
    return ['Google Chrome', 'Microsoft Edge', 'Chromium'].flatMap((name) =>
      ['/', homedir()].map((dir) => posix.join(dir, `Applications/${name}.app/Contents/MacOS/${name}`)),
    )
  }
  return commands.flatMap((name) => (env.PATH ?? '').split(':').map((dir) => posix.join(dir, name)))
}

/** The one named by WORLDSTAGE_CHROMIUM, or else one that is installed, or else Playwright's own. */
export function findChromium(): string | undefined {
  const { WORLDSTAGE_CHROMIUM: chosen } = process.env
  if (chosen) return chosen
  return [...usualBrowsers(process.platform, process.env), chromium.executablePath()].find((file) =>
    existsSync(file),
  )
}

/** Fetches a browser if there is none. Tells whether there is one to test with. */
export function provideChromium(): boolean {
  if (!findChromium()) {
    if (isRootOnDebian()) installDebians()
    else run('playwright', 'install', '--no-shell', 'chromium')
  }
  return existsSync(findChromium() ?? '')
}

/** Ubuntu has Debian's version file, but none of its Chromium packages. */
function isRootOnDebian(): boolean {
  const release = '/etc/os-release'
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'))
}

function installDebians(): void {
  say("Installing Debian's Chromium for the browser tests.")
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
  spawnSync('apt-get', ['update', '-qq'], options)
  spawnSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium-headless-shell'], options)
}
