import { test as base, expect, type BrowserContext } from '@playwright/test'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Host } from '../support/serve.ts'

export { expect, type Host }

/** Collects uncaught errors and breaches of the content security policy from every page of a context. */
export function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = []
  context.on('weberror', (fault) => faults.push(fault.error().stack ?? fault.error().message))
  context.on('console', (message) => {
    // Vue catches an error in a component and logs it. A lost connection is no fault: tests kill the host.
    const isLostHost = /WebSocket connection to .* failed|net::ERR_CONNECTION/.test(message.text())
    // A routed socket goes through a script of Playwright's, which has no address and may send as the line closes.
    const isRelay = !message.location().url && message.text().includes('CLOSING or CLOSED')
    if (message.type() === 'error' && !isLostHost && !isRelay)
      faults.push(`${message.text()} (${message.location().url})`)
  })
  return faults
}

/**
 * `host` is not yet running, so a test can seed `host.dataDir` first: `await page.goto(await host.start())`.
 * A test fails if any of its pages has a fault.
 */
export const test = base.extend<{ dataDir: string; host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  dataDir: async ({}, use) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'worldstage-'))
    await use(dataDir)
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 })
  },
  host: async ({ dataDir }, use) => {
    const host = new Host(dataDir)
    await use(host)
    await host.stop()
  },
  context: async ({ context }, use) => {
    const faults = watchForFaults(context)
    await use(context)
    expect(faults, 'faults in the page').toEqual([])
  },
})
