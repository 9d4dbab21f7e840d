import { setImmediate } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import * as coaching from '../../src-main/ai/coaching/tasks.ts'
import { answer, verdict } from '../../src-main/ai/thinking.ts'
import { serviceOf } from '../../src-main/api/service.ts'
import { gameModule, upgradesOf } from '../../src-main/games/index.ts'
import { questionFor } from '../../src-main/host/match/bot-turns.ts'
import { Host } from '../../src-main/host/host.ts'
import { partsOf } from '../../src-main/host/match/parts.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { scratchFolder } from './scratch.ts'
import { seedRecord } from './seed-save.ts'

export const tinyBudget = { effort: 0.01 }

/** Bots that think in the test's own thread, which spares each test a worker's start-up. */
export const nearbyThinkers = {
  async think(question) {
    await setImmediate()
    return answer(gameModule(question.game), { ...question, budget: tinyBudget })
  },
  async advise(question) {
    await setImmediate()
    return coaching.advice(gameModule(question.game), { ...question, budget: tinyBudget })
  },
  costs: async (study) => coaching.costs(gameModule(study.game), { ...study, effort: 0.2 }),
  luck: async (study) => coaching.luck(gameModule(study.game), { ...study, effort: 0.05 }),
  async judge(move) {
    await setImmediate()
    return verdict(gameModule(move.game), { ...move, budget: { effort: move.budget.effort / 10 } })
  },
  async close() {},
}

/** A LAN with no wires: it only keeps count of what it was asked to do. */
function paperNetwork() {
  const network = {
    listening: 0,
    announced: [],
    browsed: [],
    adapters: () => [
      { name: 'Wi-Fi', address: '192.168.1.20' },
      { name: 'Ethernet', address: '10.0.0.5' },
    ],
    async listen() {
      network.listening++
      const close = async () => void network.listening--
      return { port: 47_111, announce: (name) => network.announced.push(name), close }
    },
    find: async () => [],
    browse: async (link) => void network.browsed.push(link),
  }
  return network
}

/** A real host on a real database, closed when the test ends. */
export function testHost({
  dataDir = scratchFolder(),
  thinkers = nearbyThinkers,
  network = paperNetwork(),
  drawingMs = 0,
} = {}) {
  const saves = openSaves(dataDir, upgradesOf)
  const reports = []
  const report = (line) => reports.push(line)
  const host = new Host(saves, thinkers, report, undefined, drawingMs)
  const service = serviceOf(host, network, report)
  onTestFinished(() => service.close())

  const connect = (role = { role: 'owner' }) => new Page(service, saves, role)
  /** A page on the LAN that has said hello. The same name is the same device. */
  async function stranger(name, address = name) {
    const page = connect({ role: 'guest', address })
    page.lan = await page.ask('session.hello', { token: name.padEnd(16, '.') })
    return page
  }
  async function open(id) {
    const page = connect()
    await page.ask('table.open', { id })
    return page
  }
  /** Opens a game that is paused where `seedRecord` leaves it. */
  const seeded = (options) => open(saves.slots.add(seedRecord(options)).id)
  return {
    dataDir,
    saves,
    maintenance: host.maintenance,
    service,
    network,
    reports,
    connect,
    stranger,
    open,
    seeded,
  }
}

/** Pushes travel as JSON, so one must hold nothing that JSON would change. */
function overTheWire(push) {
  const text = JSON.stringify(push, (key, value) => {
    if (
      value instanceof Map ||
      value instanceof Set ||
      (typeof value === 'number' && !Number.isFinite(value))
    )
      throw new Error(`JSON cannot carry "${key}" in a push of type ${push.type}.`)
    return value
  })
  return JSON.parse(text)
}

/** Stands in for a page: it makes requests, and keeps what it is sent. */
class Page {
  pushes = []
  updates = []
  log = []
  #wake = () => {}

  constructor(service, saves, role) {
    this.saves = saves
    this.connection = service.connect({ ...role, push: (push) => this.#receive(overTheWire(push)) })
  }

  get update() {
    return this.updates.at(-1)
  }

  get stored() {
    return this.saves.slots.load(this.update.id).snapshot
  }

  async ask(method, input = {}) {
    const reply = await this.connection.request(method, input)
    if (!reply.ok) throw new Error(reply.reason)
    return structuredClone(reply.value)
  }

  act(action, keep) {
    return this.ask('table.act', { revision: this.update.revision, action, keep })
  }

  undo() {
    return this.ask('table.undo', { revision: this.update.revision })
  }

  async until(holds) {
    while (!holds(this.update)) await new Promise((wake) => (this.#wake = wake))
    return this.update
  }

  asked() {
    return this.until(
      (update) =>
        update.decision || typeof update.hotSeat?.curtain === 'number' || update.result || update.trouble,
    )
  }

  /** What Normal would do in this page's seat. */
  normalMove() {
    const { stored } = this
    const parts = partsOf(stored)
    return answer(parts.module, questionFor(parts, stored, this.update.toAct, 'normal'))
  }

  async playOn(stop = () => false) {
    while ((await this.asked()).decision && !stop(this.update)) await this.act(this.normalMove())
    return this.update
  }

  #receive(push) {
    this.pushes.push(push)
    if (push.type === 'table') {
      const { from, entries, earlier } = push.update.log
      this.updates.push(push.update)
      this.log = [...(earlier?.entries ?? this.log).filter(({ id }) => id < from), ...entries]
    }
    if (push.type === 'lan') this.lan = push.news
    this.#wake()
  }
}
