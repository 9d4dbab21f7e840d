import { execFile, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from './fixtures.ts'
import { games } from './seeded.ts'

const onPath = (name: string) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file))

const browsers = [
  {
    engine: 'Firefox',
    program: process.env.WORLDSTAGE_FIREFOX ?? onPath('firefox-esr'),
    packages: 'firefox-esr',
    display: [],
  },
  {
    engine: 'WebKit',
    program: onPath('xvfb-run') && onPath('WebKitWebDriver'),
    packages: 'webkit2gtk-driver, xvfb and xauth',
    display: ['xvfb-run', '-a', '-s', '-screen 0 1920x1080x24'],
  },
]

const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))

/** A network with no way out, where the host has an address that makes the page no secure context. */
function ownNetwork() {
  const address = '192.168.77.1'
  const setUp = `ip link set lo up && ip address add ${address} dev lo && exec "$@"`
  const flags = ['--net', '--map-root-user', 'sh', '-c', setUp, 'sh']
  return spawnSync('unshare', [...flags, 'true']).status === 0 && { address, enter: ['unshare', ...flags] }
}

for (const { engine, program, packages, display } of browsers) {
  for (const { game, name } of games) {
    test(
      `a guest joins and plays ${name} in ${engine}`,
      { tag: '@full' },
      async ({ dataDir }, { outputDir }) => {
        const missing = `${engine} is not here. On Debian, install ${packages}.`
        if (process.env.CI && isDebian()) expect(program, missing).toBeTruthy()
        test.skip(!program, `Not run: ${missing}`)

        const { address, enter } = ownNetwork() || { address: '127.0.0.1', enter: [] }
        const moves = 4
        mkdirSync(outputDir, { recursive: true })
        const plan = { engine, program, game, address, moves, folder: dataDir, pictures: outputDir }
        const journey = [
          process.execPath,
          join(import.meta.dirname, 'guest-browsers/journey.ts'),
          JSON.stringify(plan),
        ]
        const [command, ...args] = [...enter, ...display, ...journey]
        // No proxy, desktop or profile of the user's reaches the browser.
        const env = { PATH: process.env.PATH, HOME: dataDir, WORLDSTAGE_BUILD: process.env.WORLDSTAGE_BUILD }
        const seen = JSON.parse((await promisify(execFile)(command, args, { env })).stdout)

        expect(new Set(seen.decisions).size).toBe(moves + 1)
        expect(seen).toMatchObject({ faults: [], isSecureContext: address === '127.0.0.1' })
        for (const { lines, clipped } of seen.logs) {
          expect(lines).toBeGreaterThan(10)
          expect(clipped).toEqual([])
        }
      },
    )
  }
}

test(
  'a browser that is too old gets a message in place of the game',
  { tag: '@full' },
  async ({ page, host }) => {
    const message = page.getByText(/too old.*Chrome 111, Firefox 121 and Safari 16\.4/s)
    const game = page.getByRole('button', { name: 'Globalization', exact: true })
    await page.goto(await host.start())
    await expect(game).toBeVisible()
    await expect(message).toBeHidden()

    // Under a name that no browser knows, a feature is as good as missing.
    for (const feature of ['color-mix(', ':has(', '1lh']) {
      await page.route('**/*.css', async (route) => {
        const response = await route.fetch()
        const body = (await response.text()).replaceAll(feature, feature.replace(/[a-z]/, 'z$&'))
        await route.fulfill({ response, body })
      })
      await page.reload()
      await expect(message).toBeVisible()
      await expect(page.locator('#app > *').first()).toBeAttached()
      await expect(game).toBeHidden()
    }
  },
)
