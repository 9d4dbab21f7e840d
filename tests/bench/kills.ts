import { killRepeatedly } from '../saves/killer.ts'
import { inScratchFolder } from './measure.ts'

export default async function kills() {
  const tally = await inScratchFolder((dataDir) => killRepeatedly(dataDir, 500))
  if (tally.lost > 0) process.exitCode = 1
  return [tally]
}
