import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { games } from '../../src-main/games/index.ts'
import { appFolder, envFor, launchPlainly, openDisplay, runtime } from '../electron/runtime.ts'
import { clickTimes } from './click-timing.ts'

async function inWindow(display, dataDir: string, info) {
  const app = launchPlainly(runtime, [appFolder], { env: envFor(display, dataDir) })
  try {
    const page = await app.page()
    await page.getByRole('button', { name: info.name, exact: true }).waitFor()
    return await clickTimes(page, dataDir, info)
  } finally {
    await app.stop()
  }
}

const [folder, output] = process.argv.slice(2)
const display = await openDisplay()
try {
  const rows = []
  for (const { info } of games) rows.push(await inWindow(display, join(folder, info.id), info))
  writeFileSync(output, JSON.stringify(rows))
} finally {
  display.close()
}
