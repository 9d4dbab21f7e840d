import { expect, test } from './fixtures.ts'
import { openFromMenu } from './looking.ts'
import { atKind, atWar, bidding, openSeeded } from './seeded.ts'

test.use({ contextOptions: { reducedMotion: 'no-preference' } })

/** Lets a test alter or hold back what the host sends. `deliver` passes a frame on to the page. */
async function intercept(page, onFrame) {
  await page.routeWebSocket(/\/ws\?/, (socket) => {
    const deliver = (frame) => socket.send(JSON.stringify(frame))
    socket.connectToServer().onMessage((text) => onFrame(JSON.parse(text), deliver))
  })
}

test('plays a roll over the board without holding up the next decision, until a click skips it', async ({
  page,
  host,
}) => {
  await page.clock.install()
  const player = await openSeeded(page, host, atWar)
  await player.panel.getByRole('radio', { name: 'Go to war' }).check()
  await page.clock.pauseAt(Date.now() + 60_000)
  const { id } = await player.decision()
  await player.primary.click()
  await expect(player.panel).not.toHaveAttribute('data-decision', id)
  // The spotlight follows the board by a frame.
  await page.clock.runFor(50)

  const spotlight = page.locator('.spotlight')
  await expect(spotlight.locator('.d20').first()).toHaveText(/^\s*\d+\s*$/)
  await expect(player.primary).toBeEnabled()
  await page.getByRole('heading', { level: 1 }).click()
  await expect(spotlight).toHaveCount(0)
})

test('a roll is heard once sound is on', { tag: '@full' }, async ({ page, host }) => {
  await page.addInitScript(() => {
    globalThis.notes = 0
    OscillatorNode.prototype.start = () => void globalThis.notes++
    OscillatorNode.prototype.stop = () => undefined
  })
  const notes = () => page.evaluate(() => globalThis.notes)
  const player = await openSeeded(page, host, atWar)
  await openFromMenu(page, 'Settings')
  await page.getByRole('switch', { name: 'Sound' }).click()
  await expect.poll(notes).toBeGreaterThan(0)
  const sample = await notes()
  await page.keyboard.press('Escape')
  await player.panel.getByRole('radio', { name: 'Go to war' }).check()
  await player.primary.click()
  await expect.poll(notes).toBeGreaterThan(sample)
})

test(
  'a screen reader gets new lines of the log in order, behind a phone’s tabs too',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.setViewportSize({ width: 390, height: 844 })
    const player = await openSeeded(page, host, bidding)
    for (let moves = 0; moves < 3; moves++) await player.confirm()
    const spoken = await player.spoken.locator('p').allTextContents()
    expect(spoken[0]).toMatch(/^You (bid|open)/)
    expect(spoken.length).toBeGreaterThan(1)
    await page.getByRole('tab', { name: 'Log' }).click()
    await page.getByRole('radio', { name: 'In order' }).check()
    const rounds = page.getByRole('region', { name: 'Every move' }).getByRole('listitem')
    await rounds.first().waitFor()
    const told = []
    for (const round of await rounds.all())
      told.unshift(
        await round.locator('b').first().textContent(),
        ...(await round.locator('p').allTextContents()),
      )
    expect(told.slice(-spoken.length).map((line) => line.replaceAll('\u00a0', ' '))).toEqual(spoken)
  },
)

test('a click on the map chooses the rival', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, {
    ...atWar,
    until: ({ decision }) => decision.kind === 'war' && decision.options.every(({ refusal }) => !refusal),
  })
  await page
    .getByRole('region', { name: 'Board' })
    .getByRole('button', { name: /Choose China/ })
    .click()
  await expect(player.panel.getByRole('radio', { name: 'Hand it off' })).toBeChecked()
  await expect(player.panel.getByRole('radio', { name: 'China' })).toBeChecked()
})

test('“Bid for me” starts an order along with the bid', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, bidding)
  const sent = []
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(JSON.parse(payload))))
  await page.reload()
  const bid = page.getByRole('spinbutton', { name: 'Your bid' })
  const least = Number(await bid.inputValue())
  const limit = least + 9
  await expect(player.log).not.toContainText('You bid')
  await page.getByRole('checkbox', { name: /Bid for me/ }).check()
  await bid.fill(String(limit))
  await page.keyboard.press('Enter')

  await expect(player.spoken).toContainText(`You bid $${least}M.`)
  expect(sent.find(({ method }) => method === 'table.act').input.keep).toMatchObject({ limit })
})

test('sums up what a rival did to you, until you answer', { tag: '@full' }, async ({ page, host }) => {
  const player = await openSeeded(page, host, { game: 'global-resolution', until: atKind('answer') })
  const recap = page.getByRole('region', { name: 'Since your last decision' })
  await expect(recap).toHaveCount(0)
  // No bot turns down a whole hand for its offer.
  await player.panel.getByRole('radio', { name: 'Answer' }).check()
  for (const card of await player.panel.getByRole('checkbox').all()) await card.check()
  await player.confirm()
  await expect(recap).toContainText('Russia')
  await player.confirm()
  await expect(recap).toHaveCount(0)
})

test(
  'tells the turn’s quirk on the agenda, until that is touched',
  { tag: '@full' },
  async ({ page, host }) => {
    const player = await openSeeded(page, host, {
      game: 'global-resolution',
      sheets: true,
      until: atKind('war'),
    })
    const results = page.getByRole('region', { name: 'How the dice fell' })
    while ((await player.confirm()).kind !== 'agenda');
    await expect(results).toContainText('You roll a quirk')
    await page.keyboard.press('1')
    await expect(results).toHaveCount(0)
  },
)

test('a preview that comes late never replaces a newer one', { tag: '@full' }, async ({ page, host }) => {
  const held = []
  await intercept(page, (frame, deliver) => {
    if (frame.reply?.value?.confirm) held.push(() => deliver(frame))
    else deliver(frame)
  })
  const player = await openSeeded(page, host, bidding)
  const lowest = Number(await page.getByRole('spinbutton', { name: 'Your bid' }).inputValue())
  await page.keyboard.press('+')
  await page.keyboard.press('+')
  await expect.poll(() => held.length).toBe(2)
  await expect(player.primary).toContainText(`$${lowest}M`)

  held[1]()
  await expect(player.primary).toContainText(`$${lowest + 2}M`)
  held[0]()
  // Frames arrive in order, so once the rules are up the late preview has been seen.
  await page.keyboard.press('r')
  await page.getByRole('article').first().waitFor()
  await expect(player.primary).toContainText(`$${lowest + 2}M`)
})

test('says why play is held up, and tries again', { tag: '@full' }, async ({ page, host }) => {
  let trouble = 'The disk is full.'
  await intercept(page, (frame, deliver) => {
    if (frame.push?.update) frame.push.update.trouble = trouble
    deliver(frame)
  })
  const player = await openSeeded(page, host, bidding)
  await expect(player.primary).toHaveAccessibleDescription('The disk is full.')
  trouble = null
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(player.primary).toContainText('Bid')
})
