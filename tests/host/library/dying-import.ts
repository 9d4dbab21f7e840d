import { readFileSync } from 'node:fs'
import { upgradesOf } from '../../../src-main/games/index.ts'
import { Host } from '../../../src-main/host/host.ts'
import { openSaves } from '../../../src-main/saves/saves.ts'

// A process that imports a campaign, and is killed just after it has written the first game.

const [dataDir, file] = process.argv.slice(2)
const saves = openSaves(dataDir, upgradesOf)
const add = saves.slots.addPacked.bind(saves.slots)
saves.slots.addPacked = (...game) => {
  add(...game)
  console.log('One game is written.')
  process.kill(process.pid, 'SIGKILL')
}
await new Host(saves, {}, console.error).transfers.importFile(readFileSync(file))
