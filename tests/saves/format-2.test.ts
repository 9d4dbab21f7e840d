import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { testHost } from '../support/test-host.ts'

/** These stand for what people have stored, so they never change. */
const fixtures = [
  { file: 'plan', digest: 'eb936c68064d5edb', standings: [247, 200, 205], rules: ['short-game'] },
  {
    file: 'readings',
    digest: 'fac866f0ad005306',
    standings: [121, 106],
    rules: ['short-game', 'free-conversion', 'minuses-are-losses', 'three-points-a-turn'],
  },
]

const bytesOf = (file) => readFileSync(new URL(`../fixtures/format-2/${file}.worldstage`, import.meta.url))

async function opened(file) {
  const host = testHost()
  const { id } = (await host.service.importFile(bytesOf(file))).value
  return { host, id, page: await host.open(id) }
}

describe.each(fixtures)('$file in format 2', ({ file, digest, standings, rules }) => {
  it('has not changed', () => {
    expect(createHash('sha256').update(bytesOf(file)).digest('hex').slice(0, 16)).toBe(digest)
  })

  it('opens whole, is finished on sheets, and replays', async () => {
    const { host, id, page } = await opened(file)
    expect(await page.ask('saves.examine', { id })).toMatchObject({ damaged: false })
    expect(page.update.rules).toEqual(rules)
    expect(page.update.course.at(-1)).toEqual(standings)

    while (!(await page.asked()).result) {
      if (page.update.hotSeat) await page.ask('table.lift', { seat: page.update.toAct })
      const { sheet } = page.update
      await (sheet
        ? page.ask('table.plan', { sheet: sheet.id, steps: sheet.steps })
        : page.act(page.normalMove()))
    }
    const { frames } = await page.ask('replay.open', { id })
    const last = await page.ask('replay.frame', { frame: frames - 1, viewer: 0 })
    expect(last).toMatchObject({ held: false, table: { course: page.update.course } })
    expect(host.reports).toEqual([])
  })
})

it('a plan that was pending in format 2 is played when its turn comes', async () => {
  const { page } = await opened('plan')
  const { defence, environment } = page.stored.state.players[0]
  await page.ask('table.lift', { seat: 2 })
  await page.act({ type: 'pass' })
  expect(page.stored.state.players[0]).toMatchObject({ defence: defence + 1, environment: environment - 2 })
})
