import { createPinia, setActivePinia } from 'pinia'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { setImmediate } from 'node:timers/promises'
import { useLanStore } from '../../src-renderer/lan/store.ts'
import { useDraftStore } from '../../src-renderer/stores/draft.ts'
import { useGuideStore } from '../../src-renderer/stores/guide.ts'
import { useHostStore } from '../../src-renderer/stores/host.ts'
import { useLogStore } from '../../src-renderer/stores/log.ts'
import { useSheetStore } from '../../src-renderer/stores/sheet.ts'
import { useTableStore } from '../../src-renderer/stores/table.ts'
import { seedRecord } from '../support/seed-save.ts'
import { testHost } from '../support/test-host.ts'

/** The page's stores on a real host whose bots never answer. Nothing reaches them until the test delivers it. */
function pageOnSlowWire() {
  const thinkers = { think: () => new Promise(() => {}), async close() {} }
  const { service, saves, connect } = testHost({ thinkers })
  const held = { pushes: [], replies: [] }
  const listeners = []
  const asked = []
  const push = (sent) => {
    const text = JSON.stringify(sent)
    held.pushes.push(() => listeners.forEach((listener) => listener(text)))
  }
  const connection = service.connect({ role: 'owner', push })
  async function request(method, input) {
    asked.push(method)
    const reply = structuredClone(await connection.request(method, input))
    return new Promise((resolve) => held.replies.push(() => resolve(reply)))
  }
  vi.stubGlobal('window', { worldstage: { request, onPushText: (listener) => listeners.push(listener) } })
  vi.stubGlobal('document', { hidden: true })
  vi.stubGlobal('location', { search: '' })
  onTestFinished(() => void vi.unstubAllGlobals())
  setActivePinia(createPinia())
  const table = useTableStore()

  async function deliver(...kinds) {
    for (const kind of kinds) {
      await setImmediate()
      for (const arrive of held[kind].splice(0)) arrive()
    }
    await setImmediate()
  }

  async function open(id) {
    void table.open(id)
    await deliver('pushes', 'replies')
  }

  const seeded = (options) => open(saves.slots.add(seedRecord(options)).id)
  return { table, log: useLogStore(), draft: useDraftStore(), other: connect(), asked, deliver, open, seeded }
}

const secondRound = { game: 'global-resolution', until: ({ round }) => round > 1 }

describe.each([
  ['pushes', 'replies'],
  ['replies', 'pushes'],
])('when %s come before %s', (first, second) => {
  it('a move marks as read the log that came before it', async () => {
    const { seeded, draft, log, deliver } = pageOnSlowWire()
    await seeded(secondRound)
    const lastRead = log.entries.at(-1).id
    expect(log.unreadFrom).toBeLessThanOrEqual(lastRead)
    void draft.confirm()
    await deliver(first, second)
    expect(log.unreadFrom).toBe(lastRead + 1)
  })

  it('the lines of a move are told once, after the board has been drawn', async () => {
    const { seeded, draft, log, deliver } = pageOnSlowWire()
    const frames = []
    vi.stubGlobal('document', { hidden: false })
    vi.stubGlobal('requestAnimationFrame', (draw) => frames.push(draw))
    await seeded({ game: 'global-resolution', until: ({ decision }) => decision.kind === 'grow' })
    const before = log.entries
    const news = vi.fn()
    log.onTold(news)
    void draft.confirm()
    await deliver(first, second)
    expect([log.told, news.mock.calls]).toEqual([before, []])
    for (const draw of frames) draw()
    await vi.waitFor(() => expect(log.told).toBe(log.entries))
    expect(news.mock.calls).toEqual([[log.entries.slice(before.length)]])
  })

  it('a second press does not answer the decision that the first has spent', async () => {
    const { seeded, table, draft, asked, deliver } = pageOnSlowWire()
    await seeded(secondRound)
    const { revision } = table.update
    const { action } = draft.option
    void table.act(action)
    await deliver(first)
    if (table.update.revision === revision) void table.act(action)
    await deliver(second, first)
    expect(asked.filter((method) => method === 'table.act')).toHaveLength(1)
    expect(table.update.revision).toBeGreaterThan(revision)
    expect(useHostStore().complaint).toBeNull()
  })

  it('a refused move leaves the recap up, and the way open to another', async () => {
    const { seeded, table, draft, log, deliver } = pageOnSlowWire()
    await seeded(secondRound)
    const { unreadFrom } = log
    const { revision } = table.update
    void table.act({ type: 'no such move' })
    await deliver(first, second)
    expect([log.unreadFrom, table.update.revision]).toEqual([unreadFrom, revision])
    void draft.confirm()
    await deliver(first, second)
    expect(table.update.revision).toBeGreaterThan(revision)
  })

  it('an older page of one player’s log is not shown to the next', async () => {
    const { seeded, table, log, deliver } = pageOnSlowWire()
    const until = ({ round, decision }) => round > 3 && decision.kind === 'policy'
    await seeded({ game: 'global-resolution', people: [0, 1], until })
    void table.lift(0)
    await deliver('pushes', 'replies')
    const oldest = log.entries[0].id
    expect(oldest).toBeGreaterThan(0)
    void log.fetchOlder()
    void table.lift(1)
    await deliver(first, second)
    expect([table.update.viewer, log.entries[0].id]).toEqual([1, oldest])
  })

  it('the guide goes when it is ended just after a move', async () => {
    const { other, open, table, deliver } = pageOnSlowWire()
    const guide = useGuideStore()
    await open((await other.ask('games.learn', { game: 'global-resolution' })).id)
    void table.act(guide.tip.action)
    void guide.end()
    await deliver(first, second)
    expect(guide.tip).toBeNull()
  })

  it('a sheet is committed once, with the changes that the host had yet to work out', async () => {
    const { table, asked, deliver, seeded } = pageOnSlowWire()
    await seeded({ game: 'global-resolution', until: ({ decision }) => decision.kind === 'grow' })
    const sheet = useSheetStore()
    const defence = () => table.update.board.nations[0].traits[1].value
    const before = defence()
    const [level] = sheet.rows
    sheet.choose(level, level.options[1])
    void sheet.commit()
    void sheet.commit()
    await deliver(first, second, first, second, first, second)

    expect(asked.filter((method) => method === 'table.plan')).toHaveLength(1)
    expect(defence()).toBe(before + 1)
    expect([sheet.isEdited, sheet.saved.committed]).toEqual([false, true])
  })

  it('the page keeps the latest news of the LAN', async () => {
    const { other, deliver } = pageOnSlowWire()
    const lan = useLanStore()
    void lan.hello()
    await other.ask('lan.open', { id: null })
    await deliver(first, second)
    expect(lan.invitation).not.toBeNull()
  })
})
