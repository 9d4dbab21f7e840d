import { upgradesOf } from '../../src-main/games/index.ts'
import { dealScenario } from '../../src-main/host/match/scenario-game.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { asFile, sampleScenario } from '../support/sample-scenario.ts'
import { expect, test } from './fixtures.ts'
import { expectAccessible } from './looking.ts'
import { Player } from './player.ts'

test('a medal opens the next scenarios on the map', { tag: '@full' }, async ({ page, host }) => {
  const saves = openSaves(host.dataDir, upgradesOf)
  saves.slots.add(dealScenario({ ...sampleScenario(), id: 'the-gulf-war' }, 'Player', 'journey'))
  saves.db.close()
  await page.goto(`${await host.start()}#/scenarios/global-resolution`)
  await page.getByRole('button', { name: 'After the Union 1992 Locked' }).click()
  await expect(page.getByText('Win a medal in The Gulf War to open it.')).toBeVisible()
  await page.getByRole('link', { name: 'Continue' }).click()

  await page.getByRole('button', { name: /End the crisis now 0 ended/ }).click()
  await expect(page.getByRole('dialog', { name: 'A Quiet Year' })).toContainText('485 PP above')
  await page.keyboard.press('Escape')
  await new Player(page).play()
  await expect(page.getByRole('heading', { name: 'Silver medal' })).toBeVisible()

  await page.getByRole('link', { name: 'Next' }).click()
  await expect(page.getByRole('button', { name: 'The Gulf War 1990 Silver' })).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Open for Business' })).toBeVisible()
  await expect(page.getByText(/6 turns · About \d+ minutes/)).toBeVisible()
  await expectAccessible(page, 'campaign map')
  await page.getByRole('button', { name: 'Begin' }).click()
  await expect(page.getByRole('button', { name: /Raise your Economy/ })).toBeVisible()
})

test(
  'a scenario file is dropped or picked, and a fault is named',
  { tag: '@full' },
  async ({ page, host }) => {
    async function drop(buffer) {
      const dataTransfer = await page.evaluateHandle(
        (content) => {
          const transfer = new DataTransfer()
          transfer.items.add(new File([new Uint8Array(content)], 'mine.json'))
          return transfer
        },
        [...buffer],
      )
      await page.dispatchEvent('main', 'drop', { dataTransfer })
    }
    await page.goto(await host.start())
    await drop(asFile(sampleScenario({ length: { rounds: 'six' } })))
    await expect(page.getByRole('alert')).toContainText('This scenario cannot be used. length.rounds: ')
    await drop(Buffer.alloc(70_000, '{'))
    await expect(page.getByRole('alert')).toContainText('larger than 40 kB')
    await drop(asFile(sampleScenario()))
    await expect(page.getByRole('heading', { name: 'A Quiet Year' })).toBeVisible()

    async function pick(button, name) {
      const chooser = page.waitForEvent('filechooser')
      await page.getByRole('button', { name: button }).click()
      const buffer = asFile(sampleScenario({ name }))
      await (await chooser).setFiles({ name: 'other.json', mimeType: 'application/json', buffer })
      await expect(page.getByRole('heading', { name })).toBeVisible()
    }
    await pick('Open a scenario', '<b>Bold</b>')
    await page.goto(page.url().replace(/#.*/, '#/saves'))
    await pick('Import', 'Imported')
    await page.getByRole('button', { name: 'Begin' }).click()
    await expect(page.getByText('Turn 1 of 1')).toBeVisible()
  },
)
