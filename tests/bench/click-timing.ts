import { Player } from '../e2e/player.ts'
import { seedSave } from '../support/seed-save.ts'
import { percentile, rounded } from './measure.ts'

const gamesEach = { 'global-resolution': 2, globalization: 12 }

const part = (from, to) => (clicks) => clicks.slice(clicks.length * from, clicks.length * to)
const roundOf = (index) => (clicks) => clicks.filter(({ round }) => round === clicks.at(index).round)

class TimedPlayer extends Player {
  clicks = []

  /** It leaves the page alone until the page has timed the click, so that its own polling is not timed too. */
  override async answer(decision) {
    const timed = this.page.waitForEvent('console', (message) => message.type() === 'debug')
    await super.answer(decision)
    this.clicks.push(JSON.parse((await timed).text()))
  }
}

/** Whole games at a full table. The first game only warms the page up, so that early rounds are not flattered or harmed. */
export async function clickTimes(page, dataDir: string, { id: game, players }) {
  await page.evaluate(timeClicks)
  const played = []
  for (let seed = 0; seed <= gamesEach[game]; seed++) {
    const id = seedSave(dataDir, { game, players: players.max, seed })
    await page.evaluate((hash) => (globalThis.location.hash = hash), `/table/${id}`)
    const player = new TimedPlayer(page)
    await player.primary.waitFor()
    await player.play()
    played.push(player.clicks)
  }
  return { game, ...figuresOf(played.slice(1)) }
}

function figuresOf(played) {
  const timeAt = (share, pick = (clicks) => clicks) =>
    rounded(
      percentile(
        played.flatMap(pick).map(({ ms }) => ms),
        share,
      ),
    )
  return {
    clicks: played.flat().length,
    median: timeAt(0.5),
    '95th percentile': timeAt(0.95),
    'median, first round': timeAt(0.5, roundOf(0)),
    'median, last round': timeAt(0.5, roundOf(-1)),
    'median, first tenth': timeAt(0.5, part(0, 0.1)),
    'median, last tenth': timeAt(0.5, part(0.9, 1)),
  }
}

/** Runs in the page: from a click that answers a decision, until the board that follows it is laid out. */
function timeClicks() {
  const { document, MutationObserver } = globalThis
  const openDecision = () => document.querySelector('[data-decision]')?.dataset.decision
  const openRound = () => document.querySelector('.round').firstChild.textContent
  let waiting = null

  const noteClick = ({ target, timeStamp }) => {
    if (target.closest('#primary, #primary + button'))
      waiting = { since: timeStamp, decision: openDecision(), round: openRound() }
  }
  document.addEventListener('click', noteClick, true)
  new MutationObserver(() => {
    if (!waiting || openDecision() === waiting.decision) return
    document.body.getBoundingClientRect()
    console.debug(JSON.stringify({ ms: performance.now() - waiting.since, round: waiting.round }))
    waiting = null
  }).observe(document, { subtree: true, childList: true, attributes: true })
}
