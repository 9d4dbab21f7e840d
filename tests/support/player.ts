import { once } from 'node:events'
import { expect, onTestFinished, vi } from 'vitest'
import { WebSocket } from 'ws'
import type { Bridge } from '../../src-main/api/contract.ts'
import { socketUrl } from './serve.ts'

/** What a page in a browser makes of the owner's link. */
export async function socketBridge(link: string): Promise<Bridge> {
  const socket = new WebSocket(socketUrl(link))
  onTestFinished(() => socket.terminate())
  socket.on('message', (data) => {
    const { id, reply, push } = JSON.parse(String(data))
    socket.emit(push ? 'push' : `reply ${id}`, push ?? reply)
  })
  await once(socket, 'open')
  let id = 0
  return {
    async request(method, input) {
      socket.send(JSON.stringify({ id: ++id, method, input }))
      return (await once(socket, `reply ${id}`))[0]
    },
    onPush(listener) {
      socket.on('push', listener)
      return () => socket.off('push', listener)
    },
  }
}

/** Plays through any bridge, always taking the choice that the page would start on. */
export function playerAt(bridge: Bridge) {
  let table
  bridge.onPush((push) => (table = push.update ?? table))

  async function ask(method, input = {}) {
    const reply = await bridge.request(method, input)
    if (!reply.ok) throw new Error(`${method} was refused: ${reply.reason}`)
    return reply.value
  }

  async function nextDecision(after = -1) {
    const isAsked = () => expect(table?.decision && table.revision > after).toBeTruthy()
    await vi.waitFor(isAsked, { timeout: 60_000, interval: 5 })
    return table
  }

  async function open(id: string) {
    await ask('table.open', { id })
    return nextDecision()
  }

  return {
    ask,
    open,
    /** Starts a game against bots of one level, and waits for the first decision. */
    async start(game: string, level = 'normal') {
      const choices = await ask('games.defaults', { game })
      const seats = choices.seats.map((seat) => ({ ...seat, bot: seat.bot && level }))
      return open((await ask('games.start', { ...choices, seats, seed: 'bridge' })).id)
    },
    /** Gives the table as it is at the decision after the last move. */
    async play(moves: number) {
      for (let move = 0; move < moves; move++) {
        const { revision, decision } = table
        const { action } = decision.options.find(({ id }) => id === decision.initial)
        await ask('table.act', { revision, action })
        await nextDecision(revision)
      }
      return table
    },
  }
}
