import { EventEmitter, once } from 'node:events'
import { setTimeout as delay } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { seedSave } from '../support/seed-save.ts'
import { Host, socketUrl } from '../support/serve.ts'
import { inScratchFolder, percentile, rounded } from './measure.ts'

const players = 6
const spectators = 30
const seats = Array.from({ length: players }, (_, seat) => seat)

/** A whole six-player game of Global Resolution. Every page is a socket of this process, and reads all it is sent. */
export default function lan() {
  return inScratchFolder(async (dataDir) => {
    const id = seedSave(dataDir, { game: 'global-resolution', players, people: seats, lan: seats })
    const host = new Host(dataDir)
    const owner = await connect(await host.start())
    await owner.ask('lan.open', { id })
    const { link, code } = (await owner.ask('session.hello', {})).invitation
    const pages = []
    for (let guest = 0; guest < players + spectators; guest++) {
      const page = await connect(link)
      await page.ask('session.hello', { token: `device number ${guest}`.padEnd(16) })
      await page.ask('guest.join', { code, name: `Guest ${guest}` })
      if (guest < players) await page.ask('guest.sit', { player: guest })
      await page.ask('table.open', { id })
      pages.push(page)
    }
    const times = await timeActions(pages)
    await host.stop()
    const at = (share) => rounded(percentile(times, share))
    return [
      {
        pages: pages.length,
        actions: times.length,
        median: at(0.5),
        '95th percentile': at(0.95),
        worst: at(1),
      },
    ]
  })
}

async function timeActions(pages) {
  const times = []
  while (!pages[0].update.result) {
    // No faster than a guest is allowed.
    await delay(25)
    const mover = pages[pages[0].update.toAct]
    const { revision, decision } = mover.update
    const { action } = decision.options.find(({ id }) => id === decision.initial)
    const updates = pages.map((page) => once(page, 'update'))
    const started = performance.now()
    await Promise.all([mover.ask('table.act', { revision, action }), ...updates])
    times.push(performance.now() - started)
  }
  return times
}

async function connect(link) {
  const socket = new WebSocket(socketUrl(link))
  const page = new EventEmitter()
  socket.on('message', (data) => {
    const { push, reply } = JSON.parse(String(data))
    if (reply) page.emit('reply', reply)
    if (push?.type === 'table') page.emit('update', (page.update = push.update))
  })
  await once(socket, 'open')
  page.ask = async (method, input) => {
    socket.send(JSON.stringify({ id: 1, method, input }))
    const [reply] = await once(page, 'reply')
    if (!reply.ok) throw new Error(reply.reason)
    return reply.value
  }
  return page
}
