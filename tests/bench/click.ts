import { chromium } from '@playwright/test'
import { findChromium, quietFlags } from '../../scripts/chromium.ts'
import { games } from '../../src-main/games/index.ts'
import { Host } from '../support/serve.ts'
import { clickTimes } from './click-timing.ts'
import { inScratchFolder } from './measure.ts'

export default async function click() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: quietFlags })
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  const rows = []
  for (const { info } of games) rows.push(await inScratchFolder((dataDir) => served(page, dataDir, info)))
  await browser.close()
  return rows
}

async function served(page, dataDir: string, info) {
  const host = new Host(dataDir)
  await page.goto(await host.start())
  const row = await clickTimes(page, dataDir, info)
  await page.goto('about:blank')
  await host.stop()
  return row
}
