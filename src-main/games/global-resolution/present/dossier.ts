import type { Dossier, DossierSection, Past } from '../../../engine/dossier.ts'
import type { Seat } from '../../../engine/game.ts'
import { at } from '../../../engine/lists.ts'
import type { Audience } from '../../../engine/presenter.ts'
import { crisisCard, type CrisisId } from '../content/crises.ts'
import { NATIONS } from '../content/nations.ts'
import { STAT_NAMES, TRAITS, type Trait } from '../content/stats.ts'
import type { Event } from '../model/events.ts'
import type { OpenCrisis } from '../model/state.ts'
import type { View } from '../model/view.ts'
import { crisisStatus } from './crisis-status.ts'
import { crisisIcon, nationEntry } from './entries.ts'
import { projectedFinish } from './finish.ts'
import { crisisTerm, player } from './log/narrator.ts'

const TRAIT_COLOURS: Record<Trait, string> = {
  economy: '#f2c14e',
  defence: '#ff8a7a',
  social: '#8ab4ff',
  environment: '#5fd3a0',
}

export function dossier(seat: Seat, past: Past<View, Event>, audience: Audience): Dossier {
  const { view, rounds } = past
  const { nation, prestige, disengagement, crises } = at(view.players, seat)
  const { name } = NATIONS[nation]
  const leader = at(audience.names, seat)
  const finish = projectedFinish(view, seat)
  const course = [...rounds.map(({ opening }) => opening), view].map(({ players }) => at(players, seat))
  return {
    title: leader === name ? name : `${name}: ${leader}`,
    facts: [
      { label: 'Prestige', value: `${prestige} PP`, entry: 'prestige' },
      ...(finish ? [{ label: 'Likely finish', value: `${finish.low}–${finish.high} PP` }] : []),
      { label: 'Disengagement', value: `${disengagement} DP`, entry: 'disengagement' },
      { label: 'Cards in hand', value: String(at(view.handSizes, seat)), entry: 'developments' },
      { label: 'Start and quirks', value: name, entry: nationEntry(nation) },
    ],
    chart: {
      title: 'Traits by turn',
      lines: TRAITS.map((trait) => ({
        name: `${STAT_NAMES[trait].short} ${at(view.players, seat)[trait]}`,
        colour: TRAIT_COLOURS[trait],
        points: course.map((scores) => scores[trait]),
      })),
    },
    sections: [
      {
        title: 'Open crises',
        empty: 'None.',
        rows: crises.map((crisis) => crisisRow(crisis, view)),
      },
      { title: 'Past crises', empty: 'None so far.', rows: pastCrises(seat, past, audience) },
    ],
  }
}

/** The nation's own crises, and then the world's where they are the viewer's to answer. */
export function openAgainst(seat: Seat, view: View): DossierSection['rows'] {
  const globals = seat === view.viewer ? view.globals : []
  return [
    ...at(view.players, seat).crises.map((crisis) => crisisRow(crisis, view)),
    ...globals.map((crisis) => ({ ...crisisRow(crisis, view), note: 'Global' })),
  ]
}

function crisisRow(crisis: OpenCrisis, { viewer }: View): DossierSection['rows'][number] {
  return {
    icon: crisisIcon(crisis.card),
    sentence: [crisisTerm(crisis.card), ` · ${crisisStatus(crisis, viewer)}`],
  }
}

/** Those that the nation ended or handed on, latest first. An Environmental card is an opportunity, and no crisis. */
function pastCrises(seat: Seat, { rounds }: Past<View, Event>, audience: Audience): DossierSection['rows'] {
  const rows = rounds.flatMap(({ number, events }) => {
    const row = (card: CrisisId, ...fate: DossierSection['rows'][number]['sentence']) => [
      { icon: crisisIcon(card), sentence: [crisisTerm(card), ...fate], note: `Turn ${number}` },
    ]
    return events.flatMap((event) => {
      if (event.type === 'respond' && event.seat === seat && 'target' in event.action) {
        return row(event.card, ' · handed to ', player(event.action.target, audience))
      }
      if (event.type !== 'close' || event.seat !== seat || event.reason === 'unclaimed') return []
      if (crisisCard(event.card).type === 'environment') return []
      return row(event.card, event.reason === 'expired' ? ' · ran its course' : ' · ended')
    })
  })
  return rows.reverse()
}
