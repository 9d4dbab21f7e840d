import type { Seat } from '../../../../engine/game.ts'
import { range } from '../../../../engine/lists.ts'
import { listedPieces, type Sentence } from '../../../../engine/sentence.ts'
import { DISASTER } from '../../content/assets.ts'
import { REGIONS, theRegion } from '../../content/regions.ts'
import type { EventOf } from '../../model/events.ts'
import { hasOffice, hasTurnToCome } from '../../model/queries.ts'
import { cardKey, targetOf } from '../keys.ts'
import { notable, type Voice } from '../log/voice.ts'
import { warnings } from '../previews/details.ts'
import { consequences } from '../previews/outlook.ts'
import { advantage, regionChoice, verb } from '../prompts/verb.ts'
import { cardTerm, object, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const placeDisasterWords: Words<'placeDisaster', 'placedDisaster'> = {
  verb(scene) {
    const regions = range(REGIONS.length).filter((region) => !scene.view.disasters.includes(region))
    return verb(scene, {
      id: 'placeDisaster',
      label: 'Disaster',
      icon: cardKey(DISASTER),
      target: targetOf.card(DISASTER),
      key: 'region',
      question: 'Halve the draw of all with an office in',
      objects: regions.toSorted((first, second) => advantage(scene, second) - advantage(scene, first)),
      choice: regionChoice,
      action: (region) => ({ type: 'placeDisaster', region }),
    })
  },
  button: (_scene, { region }) => `Strike ${theRegion(region)}`,
  preview(scene, { region }) {
    const { ruleset, view, seat } = scene
    const { facts, warning } = consequences(scene, { disasters: [...view.disasters, region] })
    if (hasOffice(view, seat, region) && hasTurnToCome(ruleset, view, seat))
      return { facts, ...warnings('You have an office there, so it strikes you too.', warning) }
    return facts.length > 0 ? { facts } : { warning: 'As things stand, it changes nobody’s draw.' }
  },
  lines: {
    placedDisaster: (voice, event) =>
      notable(
        cardKey(DISASTER),
        struck(voice, event),
        event.stricken.filter((seat) => seat !== event.seat),
      ),
  },
}

function struck(
  { audience, before, does }: Voice,
  { seat, region, stricken }: EventOf<'placedDisaster'>,
): Sentence {
  const strike = say`${does(seat, 'bring')} a ${cardTerm(DISASTER)} on ${theRegion(region)}`
  if (stricken.length === 0) return say`${strike}, where nobody has an office.`
  const named = (seats: Seat[]) => listedPieces(seats.map((other) => object(audience, other)))
  if (!before) return say`${strike}, which strikes ${named(stricken)}.`
  const already = stricken.filter((other) =>
    before.disasters.some((earlier) => hasOffice(before, other, earlier)),
  )
  const newly = stricken.filter((other) => !already.includes(other))
  const halving = newly.length > 0 ? say`, halving the draw for ${named(newly)}` : []
  const unchanged = already.length > 0 ? say` The draw was already halved for ${named(already)}.` : []
  return say`${strike}${halving}.${unchanged}`
}
