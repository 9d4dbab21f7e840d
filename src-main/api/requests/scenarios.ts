import { z } from 'zod'
import { Mistake } from '../../engine/mistake.ts'
import type { Scenario } from '../../engine/scenario.ts'
import { textOf } from '../../engine/text.ts'
import { readScenario } from '../../games/scenarios.ts'
import { scenarioFiles } from '../files.ts'
import { id, nothing, request } from './request.ts'

/** Someone's own scenario, as the bytes of its file. It is small enough to travel in a request. */
const ownFile = z.object({ base64: z.base64() })

async function scenarioIn({ base64 }: z.infer<typeof ownFile>): Promise<Scenario> {
  const bytes = Buffer.from(base64, 'base64')
  if (bytes.length > scenarioFiles.largest) throw new Mistake(scenarioFiles.tooLarge)
  return readScenario(await textOf(bytes))
}

export const scenarioRequests = {
  /** How far each game's solo campaign has come. */
  'scenarios.list': request(nothing, ({ host }) => host.solo.list()),
  'scenarios.map': request(z.object({ game: id }), ({ host }, { game }) => host.solo.map(game)),
  'scenarios.start': request(z.object({ id }), ({ host }, { id }) => ({ id: host.solo.begin(id) })),
  /** Its refusal names the field at fault. */
  'scenarios.readOwn': request(ownFile, async ({ host }, file) => host.solo.brief(await scenarioIn(file))),
  'scenarios.startOwn': request(ownFile, async ({ host }, file) => ({
    id: host.solo.deal(await scenarioIn(file)),
  })),
}
