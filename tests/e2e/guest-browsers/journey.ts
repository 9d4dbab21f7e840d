import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { seedSave } from '../../support/seed-save.ts'
import { Host, socketUrl } from '../../support/serve.ts'
import { driveFirefox, driveWebKit, until } from './drivers.ts'

// A guest's journey as a program of its own, so that host and browser can share a network namespace.
// It prints what it saw as JSON, for the spec to judge.

const { engine, program, game, address, moves, folder, pictures } = JSON.parse(process.argv[2])
const escapeKey = '\uE00C'
const sizes = { wide: { width: 1440, height: 900 }, phone: { width: 390, height: 844 } }

const host = new Host(join(folder, 'data'))
const browser = await { Firefox: driveFirefox, WebKit: driveWebKit }[engine](program, folder)
try {
  console.log(JSON.stringify(await play(await openTable())))
} finally {
  await Promise.all([browser.close(), host.stop()])
}

/** Gives the guests' link. */
async function openTable() {
  const id = seedSave(host.dataDir, { game, players: 4, lan: [0], until: ({ round }) => round >= 3 })
  const owner = new WebSocket(socketUrl(await host.start('--lan-address', address)))
  let link
  owner.on('message', (data) => (link ??= /http:[^"]*code=\w+/.exec(data)?.[0]))
  await once(owner, 'open')
  owner.send(JSON.stringify({ id: 1, method: 'session.hello', input: {} }))
  owner.send(JSON.stringify({ id: 2, method: 'lan.open', input: { id } }))
  return until("the guests' link", () => link)
}

async function play(link: string) {
  await browser.resize(sizes.wide)
  await browser.open(link)
  await inPage(recordFaults)
  await click('[autocomplete="nickname"]')
  await press(...'cat')
  await click('button', 'Join')
  await click('button', 'Take this seat')

  const decisions = [await nextDecision()]
  while (decisions.length <= moves) {
    // Two clicks on one spot within half a second are a double click, whose second half the page drops.
    await setTimeout(600)
    await click('#primary')
    decisions.push(await nextDecision(decisions.at(-1)))
  }
  await photograph('table')
  await click('button', 'Full log')
  const wide = await lookAtLog('wide')
  await press(escapeKey)
  await until('the log to close', () => inPage(() => !document.querySelector('[aria-label="Every move"]')))
  await browser.resize(sizes.phone)
  await until('the tabs', () => inPage(() => document.querySelector('[role="tab"]') !== null))
  await photograph('play')
  await click('[role="tab"]', 'Log')
  const phone = await lookAtLog('phone')
  return {
    decisions,
    logs: [wide, phone],
    ...(await inPage(() => ({ faults: window.faults, isSecureContext }))),
  }
}

async function inPage(script, ...args) {
  return JSON.parse(await browser.evaluate(`JSON.stringify((${script})(...${JSON.stringify(args)}) ?? null)`))
}

async function click(selector: string, text = '') {
  const spot = await until(`${selector} ${text}`, () => inPage(uncoveredSpot, selector, text))
  const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))
  await browser.perform([
    { type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', ...spot }, ...presses] },
  ])
}

function press(...keys: string[]) {
  const actions = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
  return browser.perform([{ type: 'key', id: 'keyboard', actions }])
}

function nextDecision(after?: string) {
  return until('a decision', async () => {
    const open = await inPage(() => document.querySelector('[data-decision]')?.dataset.decision)
    return open !== after && open
  })
}

async function lookAtLog(size: string) {
  await until('the log to be read', () =>
    inPage(() => document.querySelector('[aria-busy="false"]') !== null),
  )
  await click('label', 'In order')
  const log = await until('the log', () => inPage(readLog))
  await photograph(size)
  return log
}

async function photograph(name: string) {
  await until('the page to settle', () => inPage(isStill))
  writeFileSync(join(pictures, `${name}.png`), await browser.screenshot(), 'base64')
}

// The rest run in the page.

function recordFaults() {
  window.faults = []
  console.error = (fault) => window.faults.push(String(fault))
  addEventListener('error', ({ message }) => window.faults.push(message))
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)))
  addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    window.faults.push(violatedDirective),
  )
}

function isStill() {
  const ends = ({ effect }) => effect.getComputedTiming().endTime < Infinity
  return !document.getAnimations().some((each) => each.playState === 'running' && ends(each))
}

function uncoveredSpot(selector: string, text: string) {
  const control = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text))
  if (!control || control.matches(':disabled, [aria-disabled="true"]')) return null
  const box = control.getBoundingClientRect()
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)
  return control.contains(document.elementFromPoint(x, y)) && { x, y }
}

/** Whether a line is clipped depends on where it breaks, so the log is read at many widths. */
function readLog() {
  const log = document.querySelector<HTMLElement>('[aria-label="Every move"]')
  const lines = [...log.querySelectorAll('li > div > p')]
  if (log.querySelector('li li') || lines.length === 0) return null
  const clipped = new Set()
  for (let width = log.clientWidth; width > 240; width -= 7) {
    log.style.width = `${width}px`
    for (const line of lines.filter(leavesItsBox)) clipped.add(line.textContent)
  }
  log.style.width = ''
  return { lines: lines.length, clipped: [...clipped] }

  function leavesItsBox(line) {
    const range = new Range()
    range.selectNodeContents(line)
    const [words, box] = [range.getBoundingClientRect(), line.getBoundingClientRect()]
    const edge = log.getBoundingClientRect().left + log.clientWidth
    return words.bottom > box.bottom + 2 || words.right > edge + 1
  }
}
