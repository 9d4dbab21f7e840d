import { setTimeout as delay } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { openService } from '../../src-main/api/service.ts'
import { games, upgradesOf } from '../../src-main/games/index.ts'
import { openSaves } from '../../src-main/saves/saves.ts'
import { seedRecord } from '../support/seed-save.ts'
import { workerUrl } from '../support/serve.ts'
import { inScratchFolder, rounded } from './measure.ts'
import { pageOf } from './page.ts'

const marks = [200, 400, 600, 800, 1000]

/** Each game is opened, moved in and left: by a page that stays, and by one that then closes. */
export default function heap() {
  setFlagsFromString('--expose-gc')
  const collectGarbage = runInNewContext('gc')
  const records = games.map(({ info }) => seedRecord({ game: info.id, people: [0, 1], openHands: true }))
  return inScratchFolder(async (dataDir) => {
    const { db, slots } = openSaves(dataDir, upgradesOf)
    const service = openService({ dataDir, workerUrl, network: {}, report: console.error })
    const staying = pageOf(service)
    const rows = []
    for (let opened = 1; opened <= marks.at(-1); opened++) {
      await visit(staying, pageOf(service), slots.add(records[opened % records.length]).id)
      if (!marks.includes(opened)) continue
      await delay(100)
      collectGarbage()
      rows.push({ opened, 'heap MB': rounded(process.memoryUsage().heapUsed / 1e6, 2) })
    }
    db.close()
    await service.close()
    return rows
  })
}

async function visit(staying, passing, id) {
  await passing.ask('session.hello')
  await passing.ask('tasks.watch')
  for (const page of [staying, passing]) await page.ask('table.open', { id })
  const { revision, decision } = staying.update
  const { action } = decision.options.find((option) => option.id === decision.initial)
  await staying.ask('table.act', { revision, action })
  await staying.ask('replay.open', { id })
  await staying.ask('table.leave')
  passing.close()
}
