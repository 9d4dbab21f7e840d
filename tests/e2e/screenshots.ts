import { chromium } from '@playwright/test'
import { findChromium, quietFlags } from '../../scripts/chromium.ts'
import { inScratchFolder } from '../bench/measure.ts'
import { Host } from '../support/serve.ts'
import { openSeeded } from './seeded.ts'

/** The pictures in the manual, each from a seeded game. */
const scenes = {
  'global-resolution': {
    players: 6,
    sheets: true,
    until: ({ round, decision }) => round >= 8 && decision.kind === 'grow',
  },
  globalization: {
    players: 4,
    until: ({ round, decision, state }) =>
      round >= 3 && decision.kind === 'bidding' && decision.decline && state.stage.high,
  },
}

const browser = await chromium.launch({ executablePath: findChromium(), args: quietFlags })
const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce' })
await inScratchFolder(async (dataDir) => {
  const host = new Host(dataDir)
  for (const [game, scene] of Object.entries(scenes)) {
    await openSeeded(page, host, { game, ...scene })
    if (scene.sheets) {
      await page.getByRole('button', { name: 'Hint' }).click()
      await page.getByText(/^Cards: [1-9]/).waitFor()
    }
    await page.evaluate(() => document.fonts.ready.then(() => document.activeElement.blur()))
    await page.screenshot({ path: `docs/images/${game}.png` })
  }
  await page.evaluate(() => (location.hash = '/scenarios/global-resolution'))
  await page.getByRole('heading', { name: 'The Gulf War' }).waitFor()
  await page.screenshot({ path: 'docs/images/scenarios.png' })
  await browser.close()
  await host.stop()
})
