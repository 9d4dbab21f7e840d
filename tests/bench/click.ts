import { chromium } from '@playwright/test'
import { findChromium, quietFlags } from '../../scripts/chromium.ts'
import { games } from '../../src-main/games/index.ts'
import { Player } from '../e2e/player.ts'
import { seedSave } from '../support/seed-save.ts'
import { Host } from '../support/serve.ts'
import { inScratchFolder, percentile, rounded } from './measure.ts'

const gamesEach = { 'global-resolution': 1, globalization: 12 }

class TimedPlayer extends Player {
  times = []

  /** It leaves the page alone until the page has timed the click, so that its own polling is not timed too. */
  override async answer(decision) {
    const timed = this.page.waitForEvent('console', (message) => message.type() === 'debug')
    await super.answer(decision)
    this.times.push(Number((await timed).text()))
  }
}

/** Whole games at a full table. The first game only warms the page up, so that early rounds are not flattered or harmed. */
export default async function click() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: quietFlags })
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } })
  await page.addInitScript(timeClicks)
  const rows = []
  for (const { info } of games) {
    const played = await inScratchFolder((dataDir) => playGames(page, new Host(dataDir), info))
    const part = (from, to) => played.flatMap((times) => times.slice(times.length * from, times.length * to))
    rows.push({
      game: info.id,
      clicks: played.flat().length,
      median: rounded(percentile(played.flat(), 0.5)),
      '95th percentile': rounded(percentile(played.flat(), 0.95)),
      'median, first tenth': rounded(percentile(part(0, 0.1), 0.5)),
      'median, last tenth': rounded(percentile(part(0.9, 1), 0.5)),
    })
  }
  await browser.close()
  return rows
}

async function playGames(page, host, { id: game, players }) {
  const played = []
  const link = await host.start()
  for (let seed = 0; seed <= gamesEach[game]; seed++) {
    await page.goto(`${link}#/table/${seedSave(host.dataDir, { game, players: players.max, seed })}`)
    const player = new TimedPlayer(page)
    await player.primary.waitFor()
    await player.play()
    played.push(player.times)
  }
  await page.goto('about:blank')
  await host.stop()
  return played.slice(1)
}

/** Runs in the page: from a click that answers a decision, until the board that follows it is laid out. */
function timeClicks() {
  const { document, MutationObserver } = globalThis
  const openDecision = () => document.querySelector('[data-decision]')?.dataset.decision
  let waiting = null

  const noteClick = ({ target, timeStamp }) => {
    if (target.closest('#primary, #primary + button'))
      waiting = { since: timeStamp, decision: openDecision() }
  }
  document.addEventListener('click', noteClick, true)
  new MutationObserver(() => {
    if (!waiting || openDecision() === waiting.decision) return
    document.body.getBoundingClientRect()
    console.debug(performance.now() - waiting.since)
    waiting = null
  }).observe(document, { subtree: true, childList: true, attributes: true })
}
