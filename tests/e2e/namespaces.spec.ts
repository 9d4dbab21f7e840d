import { chromium } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { findChromium, quietFlags } from '../../scripts/chromium.ts'
import { bin, firstLine, stop } from '../support/serve.ts'
import { expect, test } from './fixtures.ts'
import { join, newDevice, openToLan, takeSeat } from './lan.ts'

const ip = (line: string) => execFileSync('ip', line.split(' '))

/** Two computers on a cable of their own, with no way out to any other network. */
function cable(near: string, far: string) {
  ip(`netns add ${far}`)
  ip(`link add eth0 netns ${near} type veth peer name eth0 netns ${far}`)
  for (const [index, name] of [near, far].entries()) {
    ip(`-n ${name} address add 192.168.77.${index + 1}/24 dev eth0`)
    for (const link of ['lo', 'eth0']) ip(`-n ${name} link set ${link} up`)
  }
}

/** Worldstage and a browser on one of them. */
async function computer(name: string, folder: string) {
  const dataDir = joinPath(folder, name)
  const inside = ['netns', 'exec', name]
  const app = spawn('ip', [...inside, process.execPath, bin, 'serve', '--no-open', '--data', dataDir])
  const link = await firstLine(app)
  const executablePath = `${dataDir}.sh`
  writeFileSync(executablePath, `#!/bin/sh\nexec ip ${inside.join(' ')} '${findChromium()}' "$@"\n`, {
    mode: 0o755,
  })
  const browser = await chromium.launch({ executablePath, args: [...quietFlags, '--no-proxy-server'] })
  const ports = () => ip(`${inside.join(' ')} ss -Hltun`).toString()
  return {
    dataDir,
    start: async () => link,
    browser,
    ports,
    stop: () => Promise.all([browser.close(), stop(app)]),
  }
}

test(
  'another computer finds the table by mDNS, and plays from a page that is no secure context',
  { tag: '@full' },
  async ({ dataDir }) => {
    const [near, far] = ['near', 'far'].map((name) => `worldstage-${name}-${process.pid}`)
    const canRun = spawnSync('ip', ['netns', 'add', near]).status === 0
    test.skip(!canRun, 'Not run: network namespaces need Linux, iproute2 and root.')
    const computers = []
    try {
      cable(near, far)
      for (const name of [near, far]) computers.push(await computer(name, dataDir))
      const [host, other] = computers
      expect(host.ports().trim()).toMatch(/^tcp\s+LISTEN.*127\.0\.0\.1:47110.*$/)

      const owner = await host.browser.newPage()
      const { link } = await openToLan(owner, host, { game: 'globalization', name: 'Friday night', lan: [0] })
      expect(link).toMatch(/^http:\/\/192\.168\.77\.1:47111\/\?code=/)

      const finder = await other.browser.newPage()
      await finder.goto(await other.start())
      await finder.getByRole('link', { name: 'Join a LAN game' }).click()
      await finder.getByRole('button', { name: 'Join Friday night' }).click()
      await expect(finder.getByRole('status').filter({ hasText: 'Go on' })).toContainText(
        'http://192.168.77.1:47111/',
      )

      const guest = await newDevice(other.browser)
      await join(guest.page, link, 'Cat')
      expect(await guest.page.evaluate(() => isSecureContext)).toBe(false)
      await takeSeat(guest.page)
      expect(await guest.player.play({ most: 5 })).toBe(5)
      await guest.close()

      await owner.getByRole('button', { name: 'Close the table' }).click()
      await expect.poll(() => host.ports().trim()).toMatch(/^tcp\s+LISTEN.*127\.0\.0\.1:47110.*$/)
    } finally {
      await Promise.all(computers.map((each) => each.stop()))
      for (const name of [near, far]) spawnSync('ip', ['netns', 'delete', name])
    }
  },
)
