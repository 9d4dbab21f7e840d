import { spawn } from 'node:child_process'
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { root } from '../../scripts/launcher/checkout.mjs'
import { stop } from '../support/serve.ts'
import { expect, test } from './fixtures.ts'
import { Player } from './player.ts'

const parts = [
  'build',
  'scripts',
  'src-main',
  'src-renderer',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
]

/** Vite may have something to say first. */
async function linkOf(dev) {
  for await (const line of createInterface(dev.stdout)) if (line.startsWith('http:')) return line
  throw new Error('It ended with no link.')
}

test(
  'npm run dev shows an edit at once, and keeps its games apart',
  { tag: '@full' },
  async ({ page, dataDir: copy }) => {
    for (const part of parts) cpSync(join(root, part), join(copy, part), { recursive: true })
    symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction')
    const env = { ...process.env, WORLDSTAGE_DATA: join(copy, 'player') }
    const dev = spawn(process.execPath, ['scripts/task.mjs', 'dev', '--no-open'], { cwd: copy, env })
    let said = ''
    dev.stderr.on('data', (text) => (said += text))
    try {
      await page.goto(await linkOf(dev), { timeout: 120_000 })
      const player = new Player(page)
      await player.startGame('Globalization', 'dev')
      expect(await player.play({ most: 1 })).toBe(1)

      await page.evaluate(() => (window.wasNotReloaded = true))
      const file = join(copy, 'src-renderer/App.vue')
      writeFileSync(file, readFileSync(file, 'utf8').replace('<template>', '<template><p>Just edited</p>'))
      await expect(page.getByText('Just edited')).toBeAttached()
      expect(await page.evaluate(() => window.wasNotReloaded)).toBe(true)
      expect(['.dev-data', 'player'].filter((name) => existsSync(join(copy, name)))).toEqual(['.dev-data'])
      // A failed scan would have the page reload by itself as each package is found.
      expect(said).not.toContain('Failed')
    } finally {
      await page.close()
      await stop(dev)
    }
  },
)
