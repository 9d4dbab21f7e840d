import { statSync } from 'node:fs'
import { openService } from '../../src-main/api/service.ts'
import { range } from '../../src-main/engine/lists.ts'
import { upgradesOf } from '../../src-main/games/index.ts'
import { databaseIn, openSaves } from '../../src-main/saves/saves.ts'
import { seedRecord } from '../support/seed-save.ts'
import { workerUrl } from '../support/serve.ts'
import { inScratchFolder, millisecondsOf, percentile, rounded } from './measure.ts'

const samples = 60

/** Every stored game is a finished six-player Global Resolution, the largest kind. */
export default function saves() {
  const records = range(5).map((seed) =>
    seedRecord({ game: 'global-resolution', players: 6, until: 'end', seed }),
  )
  return inScratchFolder(async (dataDir) => {
    const ids = []
    const rows = []
    for (const stored of [200, 2000]) {
      const { db, slots } = openSaves(dataDir, upgradesOf)
      while (ids.length < stored) ids.push(slots.add(records[ids.length % records.length]).id)
      db.close()
      const kB = Math.round(statSync(databaseIn(dataDir)).size / stored / 1000)
      rows.push({ stored, ...(await timesFor(dataDir, ids)), 'kB a game': kB })
    }
    return rows
  })
}

async function timesFor(dataDir, ids) {
  let service
  const start = await millisecondsOf(
    () => (service = openService({ dataDir, workerUrl, network: {}, report: console.error })),
  )
  const page = service.connect({ role: 'owner', push: JSON.stringify })
  async function median(method, inputFor) {
    const times = []
    for (const sample of range(samples)) {
      const ask = async () => {
        const reply = await page.request(method, inputFor(sample))
        if (!reply.ok) throw new Error(reply.reason)
      }
      times.push(await millisecondsOf(ask))
    }
    return rounded(percentile(times, 0.5))
  }
  const times = {
    'start-up': rounded(start),
    list: await median('saves.list', () => ({})),
    search: await median('saves.list', () => ({ search: 'no such name' })),
    game: await median('table.open', (sample) => ({ id: ids[Math.floor((sample * ids.length) / samples)] })),
  }
  await service.close()
  return times
}
