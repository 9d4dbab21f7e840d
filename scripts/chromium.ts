import { chromium } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** Without these, Chromium calls home at every start. */
export const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]

/** The shell has no toolbar to draw, so each test's window costs much less. */
const names = ['chromium-headless-shell', 'chromium', 'chromium-browser']

/** The one named by WORLDSTAGE_CHROMIUM, or else the one on PATH, or else Playwright's own. */
export function findChromium(): string | undefined {
  const { WORLDSTAGE_CHROMIUM: chosen, PATH: path = '' } = process.env
  if (chosen) return chosen
  const onPath = names.flatMap((name) => path.split(delimiter).map((dir) => join(dir, name)))
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file))
}

/** Installs Debian's Chromium where that needs no password. Tells whether there is one to test with. */
export function provideChromium(): boolean {
  if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.error("Installing Debian's Chromium for the browser tests.")
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    spawnSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env })
    spawnSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium-headless-shell'], {
      stdio: 'inherit',
      env,
    })
  }
  return existsSync(findChromium() ?? '')
}
