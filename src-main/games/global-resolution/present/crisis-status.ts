import type { Viewer } from '../../../engine/game.ts'
import { counted } from '../../../engine/words.ts'
import { CRISIS_TYPES, crisisCard, type CrisisId } from '../content/crises.ts'
import { MARKERS_TO_CLOSE } from '../content/limits.ts'
import type { OpenCrisis } from '../model/state.ts'
import { BINDING_WORDS } from './words.ts'

/** What is printed on a Crisis card, such as "War · strategic value 3". */
export function printedStatus(card: CrisisId): string {
  const { type, value } = crisisCard(card)
  const { name } = CRISIS_TYPES[type]
  return value === undefined ? name : `${name} · strategic value ${value}`
}

/** The printed card, then where it stands. */
export function crisisStatus(crisis: OpenCrisis, viewer: Viewer): string {
  return [printedStatus(crisis.card), ...progressOf(crisis, viewer)].filter(Boolean).join(' · ')
}

/** The one figure that fits on a chip. */
export function crisisFigure(crisis: OpenCrisis, viewer: Viewer): string | undefined {
  if (crisis.type === 'disaster') return `${crisis.points} to pay`
  if (crisis.type === 'economic') return `${counted(crisis.timer, 'turn')} left`
  if ('markers' in crisis) return `${crisis.markers} of ${MARKERS_TO_CLOSE} ECO`
  return (crisis.type === 'peace' && nextRoll(bonusOf(crisis.bonuses, viewer))) || undefined
}

function progressOf(crisis: OpenCrisis, viewer: Viewer): (string | null)[] {
  switch (crisis.type) {
    case 'war': {
      const binding = BINDING_WORDS[crisis.next]
      return [binding && `next: ${binding}`, nextRoll(crisis.bonus), crisis.won ? 'won in the field' : null]
    }
    case 'disaster':
      return [`${crisis.points} ECO to pay`]
    case 'economic':
      return [`${counted(crisis.timer, 'turn')} left`, nextRoll(crisis.bonus)]
    case 'living':
    case 'crime':
      return [nextRoll(crisis.bonus)]
    case 'peace': {
      const roll = nextRoll(bonusOf(crisis.bonuses, viewer))
      return [roll && `your ${roll}`]
    }
    case 'aid':
    case 'technology':
      return [`${crisis.markers} of ${MARKERS_TO_CLOSE} ECO`]
  }
}

function nextRoll(bonus: number): string | null {
  return bonus > 0 ? `next roll +${bonus}` : null
}

function bonusOf(bonuses: readonly number[], viewer: Viewer): number {
  return viewer === 'spectator' ? 0 : (bonuses[viewer] ?? 0)
}
