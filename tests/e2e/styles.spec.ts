import { expect, test } from './fixtures.ts'

test(
  'draws styles by lot unless chosen, and shows them at the table',
  { tag: '@full' },
  async ({ page, host }) => {
    await page.goto(`${await host.start()}#/new/globalization`)
    const seat = (name) => page.getByRole('group', { name })
    await expect(seat('You').getByLabel('Style')).toBeHidden()
    await expect(seat('Player 2').getByLabel('Style')).toHaveValue('lot')
    await seat('Player 3').getByLabel('Style').selectOption('Raider')
    await expect(seat('Player 3')).toContainText('Sues the deepest pockets')
    await seat('Player 4').getByLabel('Style').selectOption('No style')
    await page.getByRole('button', { name: 'Start' }).click()

    await expect(page.getByRole('img', { name: /^(Builder|Financier|Monopolist)$/ })).toHaveCount(1)
    await page.getByRole('img', { name: 'Raider' }).click()
    await expect(page.getByRole('dialog')).toContainText('Normal Raider. Sues the deepest pockets')
  },
)
