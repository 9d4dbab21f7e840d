import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { channels } from '../../src-main/platform/channels.ts'
import { playerAt } from '../support/player.ts'
import { launch } from './launch.ts'

describe('the built entry and preload', () => {
  it('give the page the contract and nothing else', async () => {
    const { contents } = await launch()
    expect(Object.keys(contents.page)).toEqual(['worldstage'])
    expect(Object.keys(contents.page.worldstage)).toEqual([
      'request',
      'onPush',
      'exportSave',
      'importSave',
      'exportPack',
      'loadPack',
    ])
  })

  it.each(['global-resolution', 'globalization'])(
    'play %s, and come back to the same decision',
    async (game) => {
      const first = await launch()
      const player = playerAt(first.contents.page.worldstage)
      const start = await player.start(game)
      const left = await player.play(12)
      await first.quit()
      expect(left.progress).not.toEqual(start.progress)
      // The log would tell of a worker that could not start.
      expect(readFileSync(join(first.dataDir, 'worldstage.log'), 'utf8')).toMatch(
        /^\S+ Worldstage 1.2.3 started.*\n$/,
      )

      const second = await launch({ dataDir: first.dataDir })
      const found = await playerAt(second.contents.page.worldstage).open(left.id)
      expect(found.board).toEqual(left.board)
      expect(found.decision.options).toEqual(left.decision.options)
    },
  )

  it('return a refusal as a value', async () => {
    const { contents } = await launch()
    expect(await contents.page.worldstage.request('table.open', { id: 7 })).toEqual({
      ok: false,
      reason: expect.any(String),
    })
  })

  it('stop pushing to a listener that has left', async () => {
    const { contents } = await launch()
    const [left, stayed] = [vi.fn(), vi.fn()]
    contents.page.worldstage.onPush(left)()
    contents.page.worldstage.onPush(stayed)
    await playerAt(contents.page.worldstage).start('globalization')
    expect(left).not.toHaveBeenCalled()
    expect(stayed).toHaveBeenCalledWith({ type: 'table', update: expect.anything() })
  })

  it('leave the table when the page is reloaded', async () => {
    const { contents } = await launch()
    await playerAt(contents.page.worldstage).start('globalization')
    contents.reload()
    const reply = await contents.page.worldstage.request('table.log', { before: 1 })
    expect(reply).toEqual({ ok: false, reason: 'No game is open.' })
  })

  it.each([
    ['a frame that is gone', null],
    ['another site', { url: 'https://example.invalid/', parent: null }],
    ['a look-alike address', { url: 'app://worldstage.invalid/', parent: null }],
    [
      'a frame inside the page',
      { url: 'app://worldstage/', parent: { url: 'app://worldstage/', parent: null } },
    ],
  ])('refuse a request from %s', async (_name, frame) => {
    const { contents } = await launch()
    const ask = (sender) => contents.invoke(sender, channels.request, 'settings.get', {})
    expect(await ask(frame)).toEqual({ ok: false, reason: 'Only the Worldstage page can make requests.' })
    expect(await contents.invoke(frame, channels.files, 'importSave', undefined)).toEqual(await ask(frame))
    expect(await ask(contents.mainFrame)).toMatchObject({ ok: true })
  })
})
