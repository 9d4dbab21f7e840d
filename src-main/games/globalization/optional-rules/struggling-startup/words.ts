import { theRegion } from '../../content/regions.ts'
import type { Lines } from '../../present/log/voice.ts'
import { say } from '../../present/words.ts'

export const startupLines: Lines<'startedUp'> = {
  startedUp: ({ does }, event) => ({
    sentence: say`${does(event.seat, 'start')} with no company, and an office in ${theRegion(event.region)}.`,
  }),
}
