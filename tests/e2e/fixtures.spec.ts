import { expect, test, watchForFaults } from './fixtures.ts'

test('an uncaught error and a breach of the security policy are both noticed', async ({ browser, host }) => {
  const context = await browser.newContext()
  const faults = watchForFaults(context)
  const page = await context.newPage()
  await page.goto(await host.start())
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }))
    setTimeout(() => {
      throw new Error('planted')
    })
  })
  await expect
    .poll(() => faults.toSorted())
    .toEqual([expect.stringContaining('planted'), expect.stringContaining('Content Security Policy')])
  expect(await page.title()).not.toBe('ran')
  await context.close()
})
