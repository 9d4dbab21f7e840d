import { truncateSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { channels } from '../../src-main/platform/channels.ts'
import { playerAt } from '../support/player.ts'
import { saveFile } from '../support/save-file.ts'
import { scratchFolder } from '../support/scratch.ts'
import { preventable } from './double/electron.ts'
import { choose, launch } from './launch.ts'

const refusal = (words) => ({ ok: false, reason: expect.stringContaining(words) })

/** Waits for the newest window to show a table, which must be that of the only saved game. */
async function expectOpened({ desktop }) {
  const contents = () => desktop.windows.at(-1).webContents
  await vi.waitFor(() => expect(contents().getURL()).toContain('#/table/'), { timeout: 10_000 })
  const { value } = await contents().page.worldstage.request('saves.list', {})
  expect(value).toMatchObject([{ name: 'From afar', id: contents().getURL().split('/').at(-1) }])
}

describe('the page', () => {
  it('exports a game by dialog, and imports it by dialog or by a drop, never over the first', async () => {
    const { contents, desktop } = await launch()
    const page = contents.page.worldstage
    const { id, name } = await playerAt(page).start('globalization')
    const path = join(scratchFolder(), 'Mine.worldstage')
    desktop.picks = [path, path]

    expect(await page.exportSave(id)).toEqual({ ok: true, value: 'Mine.worldstage' })
    expect(await page.importSave()).toMatchObject({ value: { kind: 'game', name } })
    expect(await page.importSave({ path })).toMatchObject({ value: { kind: 'game', name } })

    expect(desktop.fileDialogs).toMatchObject([
      { defaultPath: `${name}.worldstage` },
      { filters: [{ extensions: ['worldstage'] }] },
    ])
    expect((await page.request('saves.list', {})).value).toHaveLength(3)
  })

  it('hears of a cancelled dialog, and of what is wrong with a file', async () => {
    const { contents, desktop } = await launch()
    const page = contents.page.worldstage
    const { id } = await playerAt(page).start('globalization')
    const folder = scratchFolder()
    const path = join(folder, 'letter.worldstage')
    writeFileSync(path, 'Dear Ada')

    expect(await page.exportSave(id)).toEqual({ ok: true, value: null })
    expect(await page.importSave()).toEqual({ ok: true, value: null })
    expect(await page.importSave({ path })).toEqual(refusal('not a Worldstage file'))
    expect(await page.importSave({ path: folder })).toEqual(refusal('is not a file'))
    expect(await page.importSave({})).toEqual(refusal('cannot be read'))
    truncateSync(path, 50 * 1024 * 1024 + 1)
    expect(await page.importSave({ path })).toEqual(refusal('larger than 50 MB'))
    desktop.picks = [join(folder, 'missing', 'game.worldstage')]
    expect(await page.exportSave(id)).toEqual(refusal('cannot be written'))
    expect(await contents.invoke(contents.mainFrame, channels.files, 'toString', '')).toEqual(
      refusal('no such request'),
    )
  })

  it('saves the standard card pack, and loads it or lists its faults', async () => {
    const { contents, desktop } = await launch()
    const page = contents.page.worldstage
    const path = join(scratchFolder(), 'mine.csv')
    desktop.picks = [path, path, path]

    await page.exportPack('globalization')
    expect((await page.loadPack('globalization')).value).toEqual({
      fileName: 'mine.csv',
      reading: { pack: expect.anything() },
    })
    writeFileSync(path, 'no,cards')
    expect((await page.loadPack('globalization')).value.reading.faults).not.toHaveLength(0)
    expect(await page.exportPack('global-resolution')).toEqual(refusal('takes no card packs'))
  })
})

describe('a double-clicked file', () => {
  it('opens from the command line of the first launch', async () => {
    const { argv } = process
    onTestFinished(() => void (process.argv = argv))
    process.argv = ['worldstage', '--no-sandbox', pathToFileURL(saveFile(scratchFolder())).href]
    await expectOpened(await launch())
  })

  it('opens from a second launch, in the folder of that launch', async () => {
    const path = saveFile(scratchFolder())
    const launched = await launch()
    launched.app.emit(
      'second-instance',
      {},
      ['worldstage', '--log-file=a.worldstage', basename(path)],
      dirname(path),
    )
    await expectOpened(launched)
    expect(launched.desktop.messageBoxes).toEqual([])
  })

  it('opens on macOS before the app is ready', async () => {
    const event = preventable({})
    await expectOpened(
      await launch({ beforeReady: (app) => app.emit('open-file', event, saveFile(scratchFolder())) }),
    )
    expect(event.defaultPrevented).toBe(true)
  })

  it('opens on macOS when the window has been closed', async () => {
    const launched = await launch()
    launched.window.close()
    launched.app.emit('open-file', preventable({}), saveFile(scratchFolder()))
    await expectOpened(launched)
  })

  it('gets a box that says why it does not open', async () => {
    const { app, desktop } = await launch()
    app.emit('open-file', preventable({}), join(scratchFolder(), 'gone.worldstage'))
    await vi.waitFor(() => expect(desktop.messageBoxes).toEqual([expect.stringContaining('cannot be read')]))
  })
})

describe('the File menu', () => {
  it('imports a game, and exports the one that is showing', async () => {
    const launched = await launch({ picks: [saveFile(scratchFolder())] })
    const { desktop } = launched
    choose(desktop, 'Export…')
    expect(desktop.messageBoxes).toEqual([expect.stringContaining('Open a game or a campaign first.')])

    choose(desktop, 'Import…')
    await expectOpened(launched)
    choose(desktop, 'Export…')
    expect(desktop.fileDialogs.at(-1).defaultPath).toBe('From afar.worldstage')
  })
})
