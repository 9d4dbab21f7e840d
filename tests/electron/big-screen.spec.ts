import { seedSave } from '../support/seed-save.ts'
import { expect, expectQuietLog, request, test } from './fixtures.ts'

test(
  'shows the big screen in a second window, which is no owner',
  { tag: '@full' },
  async ({ launch, dataDir }) => {
    const id = seedSave(dataDir, { game: 'globalization' })
    const { app, page } = await launch()
    await page.evaluate((id) => (location.hash = `/lobby/${id}`), id)
    await page.getByRole('button', { name: 'Open to the LAN' }).click()
    const open = page.getByRole('button', { name: 'Open in a second window' })
    const [screen] = await Promise.all([app.waitForEvent('window'), open.click()])

    await expect(screen.getByRole('list', { name: 'Standings' })).toContainText('Player')
    await expect(screen.getByText(/^Visible net worth/)).toBeVisible()
    const { value: news } = await request(page, 'session.hello')
    await expect(screen.getByText(news.invitation.code)).toBeVisible()
    expect(await request(screen, 'saves.list')).toEqual({ ok: false, reason: 'The big screen only watches.' })
    await open.click()
    expect(app.windows()).toHaveLength(2)
    expectQuietLog(dataDir)
  },
)
