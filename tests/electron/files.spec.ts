import { once } from 'node:events'
import { readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { saveFile } from '../support/save-file.ts'
import { seedSave } from '../support/seed-save.ts'
import { answerDialogs, chooseInMenu, expect, logIn, request, test } from './fixtures.ts'
import { appFolder, launchPlainly, runtime } from './runtime.ts'

const refusal = (words) => ({ ok: false, reason: expect.stringContaining(words) })
const filesOf = (page) => (name, input?) =>
  page.evaluate(([name, input]) => window.worldstage[name](input), [name, input])

async function expectOpened(page, name) {
  await expect
    .poll(async () => {
      const { value } = await request(page, 'saves.list')
      return value.find(({ id }) => page.url().endsWith(`#/table/${id}`))?.name
    })
    .toBe(name)
  await expect(page.locator('#primary')).toBeVisible()
}

test.describe('a file', { tag: '@full' }, () => {
  test('that is handed to the app opens, at its start or from a second instance, or is refused with its cause', async ({
    launch,
    env,
    dataDir,
  }) => {
    const { app, page } = await launch({ args: [pathToFileURL(saveFile(dataDir, 'First')).href] })
    await expectOpened(page, 'First')

    const asked = await answerDialogs(app)
    const window = await app.browserWindow(page)
    await window.evaluate((window) => window.minimize())
    await expect.poll(() => window.evaluate((window) => window.isMinimized())).toBe(true)
    renameSync(saveFile(dataDir, 'Second'), join(dataDir, 'no extension'))
    writeFileSync(join(dataDir, 'letter.txt'), 'Dear Ada')
    const words = [appFolder, 'no extension', '--lang=en.worldstage', 'letter.txt', 'gone.worldstage']
    const second = launchPlainly(runtime, words, { env, cwd: dataDir })
    expect(await once(second.child, 'exit')).toEqual([0, null])

    await expectOpened(page, 'Second')
    await expect
      .poll(async () => (await asked()).map(({ message, detail }) => `${message}. ${detail}`).toSorted())
      .toEqual([
        expect.stringMatching(/^gone.worldstage cannot be imported. There is no file .+gone.worldstage.$/),
        expect.stringMatching(/^letter.txt cannot be imported. .*not a Worldstage file/),
      ])
    expect(await window.evaluate((window) => window.isMinimized())).toBe(false)
    expect([app.windows().length, logIn(dataDir).match(/started/g).length]).toEqual([1, 1])
  })

  test('is exported with its extension, and replaces another only with leave', async ({
    launch,
    dataDir,
  }) => {
    const id = seedSave(dataDir, { game: 'globalization', name: 'Mine' })
    const { app, page } = await launch()
    const files = filesOf(page)
    const [typed, path] = [join(dataDir, 'v1.2'), join(dataDir, 'v1.2.worldstage')]
    writeFileSync(path, 'Dear Ada')

    const asked = await answerDialogs(app, [
      typed,
      0,
      undefined,
      typed,
      1,
      path,
      join(dataDir, 'LOUD.WORLDSTAGE'),
    ])
    expect(await files('exportSave', id)).toEqual({ ok: true, value: null })
    expect(readFileSync(path, 'utf8')).toBe('Dear Ada')
    expect(await asked()).toMatchObject([
      { defaultPath: 'Mine.worldstage' },
      { message: 'v1.2.worldstage exists already. Replace it?' },
      { defaultPath: path },
    ])
    expect(await files('exportSave', id)).toEqual({ ok: true, value: 'v1.2.worldstage' })
    expect(await files('importSave')).toMatchObject({ value: { kind: 'game', name: 'Mine' } })
    expect((await asked()).at(-1)).toMatchObject({
      defaultPath: dataDir,
      filters: [{ extensions: ['worldstage', 'json'] }, { extensions: ['*'] }],
    })
    expect(await files('exportSave', id)).toEqual({ ok: true, value: 'LOUD.WORLDSTAGE' })

    await test.step('so is a log, as text', async () => {
      await answerDialogs(app, [join(dataDir, 'log')])
      const reply = await page.evaluate(() => window.worldstage.saveLog('Summit', 'Zoë grows.'))
      expect(reply).toEqual({ ok: true, value: 'log.txt' })
      expect(readFileSync(join(dataDir, 'log.txt'), 'utf8')).toBe('Zoë grows.')
    })

    await test.step('so is a card pack, which loads or lists its faults', async () => {
      const pack = join(dataDir, 'cards.csv')
      await answerDialogs(app, [join(dataDir, 'cards'), pack, pack])
      expect(await files('exportPack', 'globalization')).toEqual({ ok: true, value: 'cards.csv' })
      expect((await files('loadPack', 'globalization')).value).toMatchObject({
        fileName: 'cards.csv',
        reading: { pack: expect.anything() },
      })
      writeFileSync(pack, 'no,cards')
      expect((await files('loadPack', 'globalization')).value.reading.faults).not.toHaveLength(0)
    })

    await test.step('a drop imports it again, and never over the first', async () => {
      const input = await page.evaluateHandle(() =>
        Object.assign(document.createElement('input'), { type: 'file' }),
      )
      await input.evaluate((input) => document.body.append(input))
      await input.asElement().setInputFiles(path)
      expect(await input.evaluate(({ files }) => window.worldstage.importSave(files[0]))).toMatchObject({
        ok: true,
      })
      expect((await request(page, 'saves.list')).value).toHaveLength(3)
    })
  })

  test('that cannot be used gets a plain sentence', async ({ launch, dataDir }) => {
    const id = seedSave(dataDir, { game: 'globalization' })
    const { app, page } = await launch()
    const files = filesOf(page)
    const [gone, huge] = [join(dataDir, 'gone', 'game.worldstage'), join(dataDir, 'huge.worldstage')]
    writeFileSync(huge, '')
    truncateSync(huge, 50 * 1024 * 1024 + 1)

    const asked = await answerDialogs(app, [gone, gone, gone, dataDir, huge])
    expect(await files('importSave')).toEqual({ ok: false, reason: `There is no file ${gone}.` })
    expect(await files('loadPack', 'globalization')).toEqual({
      ok: false,
      reason: `There is no file ${gone}.`,
    })
    expect(await files('exportSave', id)).toEqual(refusal('cannot be written: its folder does not exist.'))
    expect(await files('importSave')).toEqual(refusal('is not a file'))
    expect(await files('importSave')).toEqual(refusal('larger than 50 MB'))
    expect(await files('importSave')).toEqual({ ok: true, value: null })
    expect(await files('exportPack', 'no such game')).toMatchObject({ ok: false })
    expect(await page.evaluate(() => window.worldstage.importSave(new File([], 'pathless')))).toEqual(
      refusal('Save the file to a folder'),
    )
    await chooseInMenu(app, 'Export…')
    expect((await asked()).at(-1).detail).toBe('Open a game or a campaign first.')
  })
})
