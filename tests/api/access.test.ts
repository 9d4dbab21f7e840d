import * as fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { requests } from '../../src-main/api/contract.ts'
import { lanTable } from '../support/lan-table.ts'
import { seedRecord } from '../support/seed-save.ts'

const methods = Object.keys(requests)
const harmless = [
  'session.hello',
  'catalog.get',
  'games.reference',
  'table.open',
  'table.leave',
  'table.log',
  'table.dossier',
  'table.previously',
  'table.catchUp',
]
/** What each kind of page may ever get a yes to, written out apart from the host's own list. */
const allowed = {
  stranger: ['session.hello'],
  spectator: harmless,
  screen: ['session.hello', 'catalog.get', 'table.open', 'table.leave'],
  player: [
    ...harmless,
    'guest.sit',
    'guest.stand',
    'table.act',
    'table.preview',
    'table.actRun',
    'table.previewDraft',
    'table.hint',
    'table.draft',
    'table.advise',
    'table.plan',
    'table.early',
    'table.previewEarly',
    'table.answerEarly',
    'table.undo',
    'table.orders',
    'table.handOver',
    'table.concede',
    'table.stop',
  ],
}

async function everyRole() {
  const table = await lanTable()
  const secret = table.saves.slots.add(seedRecord({ game: 'globalization', name: 'Secret game' })).id
  await table.guest('Ben', 2)
  const pages = {
    stranger: await table.stranger('Eve'),
    spectator: await table.guest('Sam'),
    screen: await table.screen(),
    player: await table.guest('Ann', 1),
    owner: table.owner,
  }
  return { ...table, pages, secret }
}

/** An input with a likely value under every key that any request has, and then some of them spoilt. */
function inputs({ id, secret, owner }) {
  const likely = fc.record({
    id: fc.constantFrom(id, secret),
    game: fc.constant('globalization'),
    name: fc.constant('Renamed'),
    revision: fc.constant(owner.update.revision),
    action: fc.constantFrom(
      { type: 'grow', trait: 'economy' },
      { type: 'pass' },
      { type: 'poll', seats: [] },
    ),
    ...Object.fromEntries(['seat', 'player', 'viewer', 'frame', 'before'].map((key) => [key, fc.nat(4)])),
    bot: fc.constant(null),
    guest: fc.constant(null),
    deleted: fc.constant(false),
    address: fc.constant('192.168.1.9'),
    side: fc.constant('usa'),
    code: fc.constant('WRONG1'),
  })
  const key = fc.constantFrom('id', 'revision', 'action', 'keep', 'start', 'seat', 'player', 'token', 'seats')
  const spoilt = fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 1 })
  const mixed = fc.tuple(likely, spoilt).map(([good, bad]) => ({ ...good, ...bad }))
  return fc.oneof({ weight: 5, arbitrary: mixed }, { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) })
}

describe('every request, well formed or not', () => {
  it.each(Object.keys(allowed))('gets a %s nothing that is not theirs', async (role) => {
    const table = await everyRole()
    const { connection, pushes } = table.pages[role]
    const { seed, chance } = table.owner.stored
    const granted = new Set()
    const property = fc.asyncProperty(inputs(table), async (input) => {
      for (const method of methods) {
        const reply = await connection.request(method, input)
        if (reply.ok) granted.add(method)
        pushes.push(reply)
        if (method === 'table.leave') await connection.request('table.open', { id: table.id })
        if (method === 'guest.stand' && reply.ok) await connection.request('guest.sit', input)
      }
    })
    await fc.assert(property, { seed: 6, numRuns: 25 })

    expect(allowed[role]).toEqual(expect.arrayContaining([...granted]))
    const heard = JSON.stringify(pushes)
    const { code, screenLink } = table.owner.lan.invitation
    const codes = [screenLink.slice(-6), ...(role === 'screen' ? [] : [code])]
    for (const kept of [`"${seed}"`, JSON.stringify(chance), 'Secret game', ...codes]) {
      expect(heard).not.toContain(kept)
    }
    const viewers = new Set(table.pages[role].updates.map(({ viewer }) => viewer))
    expect([...viewers]).toEqual({ stranger: [], player: [1, 'spectator'] }[role] ?? ['spectator'])
    expect(table.reports).toEqual([])
  })

  it('gets the owner an answer or a reason, and meets no bug', async () => {
    const table = await everyRole()
    const property = fc.asyncProperty(fc.constantFrom(...methods), inputs(table), async (method, input) => {
      const reply = await table.owner.connection.request(method, input)
      expect(reply.ok || reply.reason.endsWith('.')).toBe(true)
    })
    await fc.assert(property, { seed: 7, numRuns: 600 })
    expect(table.reports).toEqual([])
  })
})
