import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, it, onTestFinished } from 'vitest'
import { root } from '../../scripts/launcher/checkout.mjs'
import { isSuitable } from '../../scripts/launcher/node.mjs'
import { scratchFolder, writeFiles } from '../support/scratch.ts'
import { firstLine, stop } from '../support/serve.ts'

/** Builds by copying the one source, and fails on one that says "broken". */
const builder = `
  const fs = require('node:fs')
  const [out, source] = [process.argv.at(-1), fs.readFileSync('src-main/cli.mjs', 'utf8')]
  console.log('what the builder had to say')
  if (source === 'broken') process.exit(1)
  for (const part of ['main', 'preload', 'renderer']) fs.mkdirSync(out + '/' + part, { recursive: true })
  fs.writeFileSync(out + '/main/cli.mjs', source)`

const asNode20 = [
  '--import',
  'data:text/javascript,Object.defineProperty(process,"version",{value:"v20.0.0"})',
]

/** The real launcher in a tiny checkout, with nothing on PATH but the programs that a test provides. */
function checkout(source: string) {
  const folder = writeFiles(scratchFolder(), {
    'electron.vite.config.ts': '',
    'package-lock.json': '{"packages":{"":{}}}',
    'node_modules/electron-vite/bin/electron-vite.js': builder,
    'src-main/cli.mjs': source,
    'src-main/spare.ts': '',
  })
  cpSync(join(root, 'scripts'), join(folder, 'scripts'), { recursive: true })
  const env = { PATH: join(folder, 'bin'), XDG_CACHE_HOME: join(folder, 'cache') }
  const command = (flags, args = []) => [...flags, join(folder, 'scripts', 'worldstage.mjs'), ...args]
  return {
    folder,
    run: (flags = [], args = []) =>
      spawnSync(process.execPath, command(flags, args), { env, encoding: 'utf8' }),
    start(flags) {
      const child = spawn(process.execPath, command(flags), { env })
      onTestFinished(() => stop(child))
      return child
    },
    provide(name: string, script: string) {
      writeFiles(folder, { [`bin/${name}`]: `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}` })
      chmodSync(join(folder, 'bin', name), 0o755)
    },
  }
}

function checkoutWithMicromamba(source: string) {
  const made = checkout(source)
  made.provide(
    'micromamba',
    `[ "$1" = create ] && mkdir -p "$4/bin" && ln -s "${process.execPath}" "$4/bin/node"`,
  )
  return made
}

const building = 'worldstage: Building.\n'

describe('a suitable Node', () => {
  it.each(['v22.18.0', 'v22.22.3\n', 'v23.6.0', 'v24.0.0', 'v26.1.0'])('is %j', (version) => {
    expect(isSuitable(version)).toBe(true)
  })

  it.each(['v20.20.2', 'v21.7.3', 'v22.9.0', 'v22.17.1', 'v23.5.0', '', null])('is not %j', (version) => {
    expect(isSuitable(version)).toBe(false)
  })
})

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  it('builds when a source is new, changed or gone, and not otherwise', () => {
    const { folder, run } = checkout('console.log(1)')
    expect(run()).toMatchObject({ status: 0, stdout: '1\n', stderr: building })
    expect(run()).toMatchObject({ stdout: '1\n', stderr: '' })
    writeFiles(folder, { 'src-main/cli.mjs': 'console.log(2)' })
    expect(run()).toMatchObject({ stdout: '2\n', stderr: building })
    rmSync(join(folder, 'src-main/spare.ts'))
    expect(run().stderr).toBe(building)
  })

  it('shows why a build failed, and keeps the last one', () => {
    const { folder, run } = checkout('console.log(1)')
    run()
    writeFiles(folder, { 'src-main/cli.mjs': 'broken' })
    expect(run()).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('had to say') })
    expect(readFileSync(join(folder, 'out/main/cli.mjs'), 'utf8')).toBe('console.log(1)')
  })

  it('installs the packages when one is not at its locked version', () => {
    const { folder, run, provide } = checkout('')
    const packages = { '': { dependencies: { dice: '2.0.0' } }, 'node_modules/dice': { version: '2.0.0' } }
    writeFiles(folder, {
      'package-lock.json': JSON.stringify({ packages }),
      'node_modules/dice/package.json': '{"version":"1.0.0"}',
    })
    provide('npm', `[ "$1" = ci ] && echo '{"version":"2.0.0"}' > node_modules/dice/package.json`)
    expect(run()).toMatchObject({ status: 0, stderr: expect.stringContaining('npm ci') })
    expect(run()).toMatchObject({ status: 0, stderr: '' })
  })

  describe('on Node 20', () => {
    it('says which Node to install when it cannot fetch one', () => {
      const { status, stderr } = checkout('').run(asNode20)
      expect(stderr).toMatch(/^worldstage: Node v20.0.0 is too old. Install Node 24 .*\n$/)
      expect(status).toBe(1)
    })

    it('fetches a newer Node once, and passes on arguments and the exit status', () => {
      const { run } = checkoutWithMicromamba(
        'console.log(process.version, process.argv[2]); process.exitCode = 2',
      )
      expect(run(asNode20).stderr).toContain('Fetching Node 24')
      expect(run(asNode20, ['two words'])).toMatchObject({
        status: 2,
        stdout: `${process.version} two words\n`,
        stderr: '',
      })
    })

    it.each([
      ['SIGINT', 'SIGINT'],
      ['SIGTERM', 'SIGTERM'],
      ['SIGKILL', 'SIGTERM'],
    ])('leaves no host behind on %s', async (sent, received) => {
      const launcher = checkoutWithMicromamba(`
        for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => process.exit(console.log(name)))
        setTimeout(() => console.log('orphan'), 30_000)
        console.log('ready')`).start(asNode20)
      await firstLine(launcher)
      const [lastWords] = await Promise.all([
        text(launcher.stdout),
        launcher.kill(sent),
        once(launcher, 'close'),
      ])
      expect(lastWords).toBe(`${received}\n`)
    })
  })
})
