import { expect, test } from './fixtures.ts'

const forms = [
  { path: '/new/globalization', start: 'Start' },
  { path: '/campaigns/new', start: 'Start the campaign' },
]

for (const { path, start } of forms) {
  test(`an error on ${path} goes once its cause is mended`, { tag: '@full' }, async ({ page, host }) => {
    await page.goto(`${await host.start()}#${path}`)
    const holder = page.getByRole('combobox', { name: 'Played by' }).first()
    const error = page.locator('form').getByRole('alert')
    const person = await holder.inputValue()
    await holder.selectOption('easy')
    await page.getByRole('button', { name: start, exact: true }).click()
    await expect(error).toContainText('At least one seat must be a person’s.')

    await holder.selectOption(person)

    await expect(error).toHaveCount(0)
  })
}
