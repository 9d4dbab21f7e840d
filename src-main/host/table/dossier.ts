import type { Dossier, DossierSection, Past } from '../../engine/dossier.ts'
import { seenBy, type GameEvent, type Seat, type Viewer } from '../../engine/game.ts'
import { legacySentence } from '../../engine/legacies.ts'
import { range } from '../../engine/lists.ts'
import { Mistake } from '../../engine/mistake.ts'
import type { Audience } from '../../engine/presenter.ts'
import type { LogLine } from '../../engine/sentence.ts'
import type { Snapshot } from '../../saves/records.ts'
import type { Parts } from '../match/parts.ts'
import type { Chronicle } from './chronicle.ts'
import { audienceOf } from './table-update.ts'

/** Made from the viewer's own views and events alone. */
export function dossierOn(chronicle: Chronicle, snapshot: Snapshot, seat: Seat, viewer: Viewer): Dossier {
  const { parts } = chronicle
  const audience = audienceOf(snapshot, viewer)
  const name = audience.names[seat]
  if (name === undefined) throw new Mistake('This game has no such seat.')
  const past = {
    view: parts.game.view(snapshot.state, viewer),
    rounds: range(snapshot.round, 1).map((number) => ({
      number,
      opening: parts.game.view(chronicle.opening(snapshot, number) ?? snapshot.state, viewer),
      events: chronicle.events(snapshot, number).map((event) => seenBy(event, viewer)),
    })),
  }
  const dossier = parts.presenter.dossier?.(seat, past, audience) ?? { title: name, facts: [], sections: [] }
  const sections = [...dossier.sections, ...legacies(parts, snapshot, seat)]
  if (viewer !== 'spectator') sections.push(dealings(parts, past, seat, audience))
  return { ...dossier, sections }
}

function legacies({ module }: Parts, { setup }: Snapshot, seat: Seat): DossierSection[] {
  const rows = setup.legacies?.[seat]?.map((id) => ({ sentence: legacySentence(module.info.legacies, id) }))
  return rows ? [{ title: 'Legacies', empty: 'None.', rows }] : []
}

/** Latest first. In the viewer's own dossier, they are those with every rival. */
function dealings(
  { presenter, module }: Parts,
  { rounds }: Past<unknown, GameEvent>,
  seat: Seat,
  audience: Audience,
): DossierSection {
  const isBetweenThem = ({ actor, touches = [] }: LogLine) =>
    touches.some((other) => [seat, audience.viewer].every((party) => party === actor || party === other))
  const rows = rounds.flatMap(({ number, events }) =>
    events
      .flatMap((event) => presenter.describe(event, audience) ?? [])
      .filter(isBetweenThem)
      .map(({ sentence, icon }) => ({ sentence, icon, note: `${module.info.roundNoun} ${number}` })),
  )
  const title = seat === audience.viewer ? 'Your dealings' : 'Dealings with you'
  return { title, empty: 'None so far.', rows: rows.reverse() }
}
