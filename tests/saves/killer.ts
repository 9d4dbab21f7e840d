import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { SeededChance } from '../../src-main/engine/chance.ts'
import { games, upgradesOf } from '../../src-main/games/index.ts'
import { verifyGame } from '../../src-main/host/library/verify-game.ts'
import { deal } from '../../src-main/host/match/steps.ts'
import { partsFor } from '../../src-main/host/match/parts.ts'
import { sameData } from '../../src-main/host/match/same-data.ts'
import { Replay } from '../../src-main/host/replay/replay.ts'
import { positionFor } from '../../src-main/host/table/table-update.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { Host, socketUrl } from '../support/serve.ts'

/**
 * Has bots play in a real host, which keeps it writing all the time, and kills it at seeded moments.
 * Gives how many actions were shown, and how many of those a restart did not bring back.
 */
export async function killRepeatedly(dataDir, kills) {
  const chance = SeededChance.from('kills')
  const tally = { kills, shown: 0, lost: 0 }
  let id = null
  for (let kill = 0; kill < kills; kill++) {
    id ??= dealToBots(dataDir, games[chance.below(games.length)], `kill ${kill}`)
    const shown = await watchUntilKilled(new Host(dataDir), id, chance.die(60), chance.below(8))

    const saves = openSaves(dataDir, upgradesOf)
    const record = saves.slots.record(id)
    saves.db.close()
    verifyGame(record)
    const replay = new Replay(id, record, [])
    tally.shown += shown.size
    tally.lost += [...shown.values()].filter((update) => !isIn(replay, update)).length
    if (record.snapshot.outcome) id = null
  }
  return tally
}

/** A table with no person's seat, so that nothing paces its bots. */
function dealToBots(dataDir, { info }, seed) {
  const setup = { sides: info.sides.slice(0, 4).map(({ id }) => id), rules: [] }
  const seats = setup.sides.map((name) => ({ name, bot: 'normal' }))
  const saves = openSaves(dataDir, upgradesOf)
  const { id } = saves.slots.add(deal(partsFor(info.id, setup), { name: info.name, setup, seats, seed }))
  saves.db.close()
  return id
}

/** Gives the last update at each revision. */
async function watchUntilKilled(host, id, actions, lingerMs) {
  const socket = new WebSocket(socketUrl(await host.start()))
  const closed = new Promise((done) => socket.on('error', () => {}).on('close', done))
  const shown = new Map()
  const enough = new Promise((done) => {
    socket.on('message', (data) => {
      const update = JSON.parse(String(data)).push?.update
      if (update) shown.set(update.revision, update)
      if (shown.size > actions || update?.result) done()
    })
  })
  await once(socket, 'open')
  socket.send(JSON.stringify({ id: 1, method: 'table.open', input: { id } }))
  await enough
  await setTimeout(lingerMs)
  await host.kill()
  await closed
  return shown
}

/** Whether the stored game passes through the very board that was shown. */
function isIn(replay, { revision, board }) {
  const moves = replay.steps.flatMap(({ step }, frame) => (step.move || frame === 0 ? [frame] : []))
  if (revision >= moves.length) return false
  return sameData(
    positionFor(replay.parts, replay.position(moves[revision]).snapshot, 'spectator').board,
    board,
  )
}
