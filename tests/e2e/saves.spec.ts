import { readFileSync, writeFileSync } from 'node:fs'
import { upgradesOf } from '../../src-main/games/index.ts'
import { takeBackup } from '../../src-main/saves/backups.ts'
import { databaseIn, openSaves } from '../../src-main/saves/saves.ts'
import { saveFile } from '../support/save-file.ts'
import { seedRecord, seedSave } from '../support/seed-save.ts'
import { expect, test } from './fixtures.ts'
import { chooseFor, downloadOf, expectAccessible, expectSound, openFromMenu, pickFile } from './looking.ts'
import { Player } from './player.ts'
import { growing, openSeeded } from './seeded.ts'

const game = 'global-resolution'
const rows = (page) => page.getByRole('list', { name: 'Saved games' }).locator('> li')
const titles = (page) => rows(page).getByRole('heading')

async function withSaves(dataDir, work) {
  const saves = openSaves(dataDir, upgradesOf)
  await work(saves)
  saves.db.close()
}

test(
  'a game is renamed, copied, deleted and brought back, by keyboard',
  { tag: '@full' },
  async ({ page, host }) => {
    seedSave(host.dataDir, {
      game,
      name: 'Summit',
      names: ['Ada', 'Bruno'],
      until: ({ round }) => round === 3,
    })
    const player = new Player(page, { byKeyboard: true })
    async function choose(name, item) {
      await player.press(page.getByRole('button', { name: `More for ${name}`, exact: true }))
      await expect(page.getByRole('menuitem').first()).toBeFocused()
      await page.keyboard.type(item)
      await expect(page.getByRole('menuitem', { name: item })).toBeFocused()
      await page.keyboard.press('Enter')
    }
    await page.goto(await host.start())
    await player.press(page.getByRole('link', { name: 'Saved games' }))
    await expect(rows(page)).toContainText(/Global Resolution · Turn 3 · \d+ \w+ 20\d\d/)
    await expect(rows(page)).toContainText(/Bruno\s*\d+ PP/)

    await choose('Summit', 'Rename')
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused()
    await page.keyboard.press('Backspace')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toContainText('A name cannot be empty.')
    await expectAccessible(page, 'Rename')
    await page.keyboard.type('<b>Détente\n')
    await expect(page.getByRole('button', { name: 'More for <b>Détente' })).toBeFocused()

    await choose('<b>Détente', 'Save')
    await expect(titles(page)).toHaveText(['<b>Détente (copy)', '<b>Détente'])
    await choose('<b>Détente', 'Delete')
    await expect(page.getByRole('button', { name: 'Undo' })).toBeFocused()
    await expectSound(page, 'Saved games')
    await page.keyboard.press('Enter')
    await choose('<b>Détente (copy)', 'Delete')
    await page.getByRole('button', { name: 'Undo' }).waitFor()

    await page.reload()
    await expect(titles(page)).toHaveText(['<b>Détente'])
  },
)

test(
  'many games are paged, searched and filtered, and a deletion skips none',
  { tag: '@full' },
  async ({ page, host }) => {
    const record = seedRecord({ game })
    seedSave(host.dataDir, { game, name: 'Over', names: ['Zoë'], until: 'end' })
    await withSaves(host.dataDir, ({ slots }) => {
      for (let number = 1; number <= 30; number++) slots.add({ ...record, name: `Game ${number}` })
    })
    await page.goto(`${await host.start()}#/saves`)
    await expect(rows(page)).toHaveCount(20)
    await expect(titles(page).last()).toHaveText('Game 11')

    await chooseFor(page, 'Game 30', 'Delete')
    await page.getByRole('button', { name: 'Undo' }).waitFor()
    await page.getByRole('button', { name: 'Older' }).click()
    await expect(titles(page).first()).toHaveText('Game 10')
    await expect(page.getByRole('button', { name: 'Older' })).toBeDisabled()

    await page.getByRole('searchbox').fill('zoë')
    await expect(titles(page)).toHaveText(['Over'])
    await page.getByRole('radio', { name: 'In progress' }).check()
    await expect(page.getByRole('heading', { name: 'No game matches' })).toBeVisible()
  },
)

test('a game is copied and exported at the table, and imported beside itself', async ({ page, host }) => {
  const player = await openSeeded(page, host, { ...growing, name: 'Summit' })
  const panel = await player.panel.innerText()
  await openFromMenu(page, 'Save a copy')
  await expect(page.getByText('A copy is in Saved games.')).toBeVisible()
  const file = await downloadOf(page, () => openFromMenu(page, 'Export'))
  expect(file.suggestedFilename()).toBe('Summit.worldstage')

  await page.goto(`${host.link}#/saves`)
  await pickFile(page, 'Import', await file.path())
  await expect(titles(page)).toHaveText(['Summit', 'Summit (copy)', 'Summit'])
  await page.getByRole('link', { name: 'Open', exact: true }).click()
  await expect(player.panel).toHaveText(panel, { useInnerText: true })
})

test('a dropped file is imported, or refused with its cause', { tag: '@full' }, async ({ page, host }) => {
  const bytes = [...readFileSync(saveFile(host.dataDir))]
  async function drop(content) {
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([new Uint8Array(content)], 'game.worldstage'))
      return transfer
    }, content)
    await page.dispatchEvent('main', 'dragenter', { dataTransfer })
    await expect(page.getByText('Drop a .worldstage file to import it')).toBeVisible()
    await page.dispatchEvent('main', 'drop', { dataTransfer })
  }
  await page.goto(`${await host.start()}#/saves`)
  await expect(page.getByRole('heading', { name: 'No saved games yet' })).toBeVisible()
  await expectAccessible(page, 'no saved games')

  await drop(bytes.slice(0, 200))
  await expect(page.getByRole('alert')).toContainText('This file is cut short.')
  await drop(bytes)
  await expect(titles(page)).toHaveText(['From afar'])
  await expect(page.getByRole('alert')).toBeEmpty()
})

test('each of several dropped files shows its outcome', { tag: '@full' }, async ({ page, host }) => {
  const bytes = [...readFileSync(saveFile(host.dataDir))]
  await page.goto(`${await host.start()}#/saves`)
  await expect(page.getByRole('heading', { name: 'No saved games yet' })).toBeVisible()
  const dataTransfer = await page.evaluateHandle((whole) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([new Uint8Array(whole.slice(0, 200))], 'cut.worldstage'))
    transfer.items.add(new File([new Uint8Array(whole)], 'whole.worldstage'))
    return transfer
  }, bytes)
  await page.dispatchEvent('main', 'drop', { dataTransfer })

  const outcomes = page.getByRole('region', { name: 'Dropped files' })
  await expect(outcomes.getByRole('listitem')).toHaveText([
    /cut\.worldstage\s+This file is cut short/,
    /whole\.worldstage\s+Imported “From afar”/,
  ])
  await expect(titles(page)).toHaveText(['From afar'])
  await expectAccessible(page, 'dropped files')
  await outcomes.getByRole('link', { name: 'Open' }).click()
  await expect(page).toHaveURL(/#\/table\//)
})

test('a damaged game is rebuilt from its moves', async ({ page, host }) => {
  seedSave(host.dataDir, { game, until: ({ round }) => round === 4 })
  await withSaves(host.dataDir, ({ db }) => db.run("UPDATE snapshots SET data = x'00'"))
  await page.goto(await host.start())
  await page.getByRole('button', { name: 'Continue' }).click()
  await expect(page.getByRole('main')).toContainText('This saved game is damaged.')

  await page.getByRole('button', { name: 'Rebuild the game' }).click()

  await expect(page.getByRole('banner')).toContainText('Turn 4')
  expect(await new Player(page).play({ most: 1 })).toBe(1)
})

test(
  'a damaged database is set aside, and the newest backup is offered',
  { tag: '@full' },
  async ({ page, host }) => {
    seedSave(host.dataDir, { game, name: 'Summit' })
    await withSaves(host.dataDir, ({ db }) => takeBackup(db, host.dataDir))
    writeFileSync(databaseIn(host.dataDir), 'This is no database. '.repeat(100))
    await page.goto(await host.start())
    const offer = page.getByRole('region', { name: 'Your saved games were damaged' })
    await expect(offer).toContainText(host.dataDir)
    await expectSound(page, 'the offer of a backup')

    await offer.getByRole('button', { name: 'Restore the backup' }).click()

    await expect(page.getByText('Restored 1 game from the backup.')).toBeVisible()
    await expect(page.getByRole('main')).toContainText('Summit')
    await expect(offer).toBeHidden()
  },
)
