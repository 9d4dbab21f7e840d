import { seedRecord } from './seed-save.ts'
import { testHost } from './test-host.ts'

export const mixedTable = {
  game: 'global-resolution',
  players: 4,
  people: [0, 1, 2],
  lan: [1, 2],
  until: ({ seat, decision }) => seat === 1 && decision.kind === 'grow',
}

/** A host with its owner's page, and the way to let a guest in. */
export async function lanHost(options = {}) {
  const host = testHost(options)
  const owner = host.connect()
  owner.lan = await owner.ask('session.hello')
  /** Joins, takes the places named, and opens the game if there is one. */
  async function guest(name, ...players) {
    const page = await host.stranger(name)
    await page.ask('guest.join', { code: owner.lan.invitation.code, name })
    for (const player of players) await page.ask('guest.sit', { player })
    if (page.lan.lobby?.slot) await page.ask('table.open', { id: page.lan.lobby.slot })
    return page
  }
  /** A television that has opened the host's link for it, and the game if there is one. */
  async function screen() {
    const page = host.connect({ role: 'guest', address: 'television' })
    const code = new URL(owner.lan.invitation.screenLink).searchParams.get('tv')
    page.lan = await page.ask('screen.hello', { code })
    if (page.lan.lobby?.slot) await page.ask('table.open', { id: page.lan.lobby.slot })
    return page
  }
  return { ...host, owner, guest, screen }
}

/** The same, with a game open to the LAN. In `mixedTable`, the first of two LAN seats is asked. */
export async function lanTable(table = mixedTable) {
  const host = await lanHost()
  const { id } = host.saves.slots.add(seedRecord(table))
  await host.owner.ask('lan.open', { id })
  await host.owner.ask('table.open', { id })
  return { ...host, id }
}
