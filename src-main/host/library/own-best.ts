import { isSamePerson } from '../../saves/career-names.ts'
import type { Trial } from '../../saves/records.ts'
import type { Saves } from '../../saves/saves.ts'
import { bestOf, type Best } from '../../saves/trials.ts'
import { toldApart } from '../match/names.ts'
import { defaultSettings } from '../messages/inputs.ts'

/**
 * The best that this computer's own player has done, by their own play. Until they give their name
 * anyone's counts, so that a career from another computer shows at once.
 */
export function ownBest(saves: Saves, ownName: string, kind: Trial['kind'], id: string): Best | null {
  const tries = saves.career.tries(kind, id)
  if (ownName === defaultSettings.name) return bestOf(tries)
  const resolve = saves.careerNames.resolver()
  const isOwn = (name: string) => isSamePerson(resolve(name), resolve(toldApart(ownName, [])))
  return bestOf(tries.filter(({ seats }) => seats.some(({ name, bot }) => !bot && isOwn(name))))
}
