import { setTimeout as delay } from 'node:timers/promises'
import { threadThinkers } from '../../src-main/ai/thinkers.ts'
import { serviceOf } from '../../src-main/api/service.ts'
import { threadUnsealer } from '../../src-main/api/unsealer.ts'
import { range } from '../../src-main/engine/lists.ts'
import { upgradesOf } from '../../src-main/games/index.ts'
import { Host } from '../../src-main/host/host.ts'
import { writeCareerFile } from '../../src-main/saves/export-file.ts'
import { packGame } from '../../src-main/saves/packed-game.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { campaignFile } from '../support/campaign-file.ts'
import { entry } from '../support/career.ts'
import { seedRecord } from '../support/seed-save.ts'
import { workerUrl } from '../support/serve.ts'
import { inScratchFolder, millisecondsOf, percentile, rounded } from './measure.ts'
import { pageOf, valueOf } from './page.ts'

const six = { game: 'global-resolution', players: 6 }
const stored = 200
const restMs = 5

/** One page keeps moving while another asks for the longest work there is. */
export default function delays() {
  const long = range(4).map((seed) => seedRecord({ ...six, until: 'end', seed }))
  const file = campaignFile(range(20).map((leg) => long[leg % long.length]))
  const hotSeat = seedRecord({ ...six, people: [0, 1], until: ({ round }) => round === 20 })
  const dealt = seedRecord({ ...six, people: range(6), openHands: true })

  return inScratchFolder(async (dataDir) => {
    const career = await writeCareerFile([], careerOf(10_000))
    const saves = openSaves(dataDir, upgradesOf)
    const packed = packGame(long[0])
    const [id] = saves.db.write(() => range(stored).map(() => saves.slots.addPacked(packed).id))
    const unfinished = saves.slots.add(hotSeat).id
    const host = new Host(saves, threadThinkers(workerUrl), console.error, threadUnsealer(workerUrl))
    const service = serviceOf(host, {}, console.error)
    const [owner, mover] = [pageOf(service), pageOf(service)]
    const deal = () => mover.ask('table.open', { id: saves.slots.add(dealt).id })
    await deal()

    async function debriefHas(part) {
      for (; !owner.debrief[part]; await delay(20))
        if (owner.debrief.trouble) throw new Error(owner.debrief.trouble)
    }

    let campaign, replay
    const works = {
      nothing: () => delay(1000),
      'import of 20 games': async () => (campaign = valueOf(await service.importFile(file)).id),
      'export of 20 games': async () => valueOf(await service.exportFile(campaign)),
      'the campaign': () => owner.ask('campaigns.get', { id: campaign }),
      'list of 200 games': () => owner.ask('saves.list', { limit: 200 }),
      'opening a game': () => owner.ask('table.open', { id }),
      'copy of a game': () => owner.ask('saves.duplicate', { id }),
      examining: () => owner.ask('saves.examine', { id }),
      'opening a replay': async () => (replay = await owner.ask('replay.open', { id })),
      'a frame': () => owner.ask('replay.frame', { frame: replay.frames - 2, viewer: 0 }),
      Review: async () => {
        await owner.ask('review.start', { seat: 0 })
        for (; !owner.review.costliest; await delay(50))
          if (owner.review.trouble) throw new Error(owner.review.trouble)
      },
      'a debrief, to its habits': async () => {
        await owner.ask('debrief.start', { seat: 1 })
        await debriefHas('decisions')
      },
      'the rest of the debrief': () => debriefHas('split'),
      'playing on, hot-seat': async () => {
        const { frames } = await owner.ask('replay.open', { id: unfinished })
        await owner.ask('replay.playOn', { frame: frames - 1, viewer: 'spectator' })
      },
      'entering stored games': async () => {
        saves.db.run('UPDATE slots SET entry = NULL')
        await owner.ask('career.people')
      },
      'import of a career': async () => valueOf(await service.importFile(career)),
      'the career': () => owner.ask('career.get', { name: 'Ada' }),
      'export of the career': async () => valueOf(await service.exportFile('career')),
      backup: () => host.maintenance.tidy(),
      'restoring the campaign': async () => {
        const [backup] = await owner.ask('backups.list')
        await owner.ask('backups.restore', { backup: backup.id, id: campaign })
      },
    }
    const rows = []
    for (const [during, work] of Object.entries(works)) {
      // A restore skips what is there already.
      if (during.startsWith('restoring')) saves.db.run('DELETE FROM campaigns')
      rows.push({ during, ...(await movesDuring(work, mover, deal)) })
    }
    await service.close()
    return rows
  })
}

async function* careerOf(games) {
  for (const game of range(games))
    yield entry(`Game ${game}`, [
      ['Ada', game % 700],
      ['normal', 300],
      ['hard', 400],
    ])
}

/** A move is timed from when it was due, so the wait for the host's one thread counts. */
async function movesDuring(work, mover, deal) {
  const times = []
  const state = { over: false }
  const working = delay(1)
    .then(() => millisecondsOf(work))
    .finally(() => (state.over = true))
  do {
    const due = performance.now() + restMs
    await delay(restMs)
    const { revision, decision } = mover.update
    const { action } = decision.options.find(({ id }) => id === decision.initial)
    await mover.ask('table.act', { revision, action })
    times.push(performance.now() - due)
    if (mover.update.result) await deal()
  } while (!state.over)
  const at = (share) => rounded(percentile(times, share))
  return {
    takes: Math.round(await working),
    moves: times.length,
    'median move': at(0.5),
    'worst move': at(1),
  }
}
