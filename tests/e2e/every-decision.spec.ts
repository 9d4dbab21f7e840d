import { once } from 'node:events'
import { WebSocket } from 'ws'
import { socketUrl } from '../support/serve.ts'
import { expect, test } from './fixtures.ts'
import { expectAccessible } from './looking.ts'
import { atKind, decisionKinds, insuring, openSeeded, pledging } from './seeded.ts'

/** A saved game for each kind: those of the printed games, of a shared device, and of the variations. */
const decisions = [
  ...Object.entries(decisionKinds).flatMap(([game, kinds]) =>
    kinds.map((kind) => [kind, { game, players: 4, until: atKind(kind) }]),
  ),
  ['poll', { game: 'global-resolution', players: 4, people: [0, 1, 2, 3], until: atKind('offer') }],
  ['insurance', insuring],
  ['appeal', pledging],
]

const drafted = (player) =>
  player.panel.locator('input').evaluateAll((inputs) => inputs.map(({ checked, value }) => [checked, value]))

/** Renames the open game from another window, and waits until the page has drawn the update that tells of it. */
async function updateFromAfar(page, host, pageSocket) {
  const id = page.url().split('/').at(-1)
  const told = pageSocket.waitForEvent('framereceived', ({ payload }) => payload.includes('Renamed'))
  const other = new WebSocket(socketUrl(host.link))
  await once(other, 'open')
  other.send(JSON.stringify({ id: 1, method: 'saves.rename', input: { id, name: 'Renamed' } }))
  await told
  other.close()
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))))
}

test.use({ viewport: { width: 1280, height: 720 } })

for (const [kind, save] of decisions) {
  test(
    `${kind} keeps its primary button on screen, and holds still through an update`,
    { tag: '@full' },
    async ({ page, host }) => {
      let socket
      page.on('websocket', (opened) => (socket = opened))
      const player = await openSeeded(page, host, save)
      expect(await player.decision()).toMatchObject({ kind, showsPrimary: true, overflowsPage: false })
      await expectAccessible(page, kind)
      for (const option of await player.panel.locator('[name="option"]:enabled').all()) {
        await option.check()
        expect(await player.decision()).toMatchObject({ kind, showsPrimary: true })
      }

      const choice = player.panel.locator('input:enabled:not([role="spinbutton"])').last()
      if (await choice.count()) await choice.check()
      const [before, focused] = [await drafted(player), await page.locator(':focus').elementHandle()]
      await updateFromAfar(page, host, socket)
      expect(await drafted(player)).toEqual(before)
      expect(await focused.evaluate((element) => element.matches(':focus'))).toBe(true)
    },
  )
}
