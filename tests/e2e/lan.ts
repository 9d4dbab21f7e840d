import type { Browser, Page } from '@playwright/test'
import { seedSave } from '../support/seed-save.ts'
import { expect, watchForFaults, type Host } from './fixtures.ts'
import { Player } from './player.ts'

const phone = { width: 390, height: 844 }

/** Stores a game with `seedSave`'s options, and opens it to the LAN from the owner's page. Gives the guests' link. */
export async function openToLan(page: Page, host: Host, options) {
  const id = seedSave(host.dataDir, options)
  return { id, link: await openLobby(page, host, id) }
}

/** The same for a game or campaign that is stored already. */
export async function openLobby(page: Page, host: Host, id: string) {
  await page.goto(`${await host.start()}#/lobby/${id}`)
  // After a restart of the host, a click would be dropped until the page has reconnected.
  await expect(page.getByText('Connection lost')).toBeHidden()
  await page.getByRole('button', { name: /Open to the LAN|Bring the guests here/ }).click()
  return page
    .getByRole('region', { name: 'Invitation' })
    .getByText(/^http:/)
    .textContent()
}

/** A device of its own, with its own storage. `close` fails if its page had a fault. */
export async function newDevice(browser: Browser, viewport = phone) {
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce' })
  const faults = watchForFaults(context)
  const page = await context.newPage()
  async function close() {
    await context.close()
    expect(faults, 'faults in the page').toEqual([])
  }
  return { page, player: new Player(page), close }
}

export async function join(page: Page, link: string, name: string) {
  await page.goto(link)
  await page.getByLabel('Your name').fill(name)
  await page.getByRole('button', { name: 'Join' }).click()
  await expect(page.getByRole('region', { name: 'Seats' })).toBeVisible()
}

/** For a table with one free seat, which then leads straight to the game. */
export async function takeSeat(page: Page) {
  await page.getByRole('button', { name: 'Take this seat' }).click()
  await page.locator('#primary').waitFor()
}
