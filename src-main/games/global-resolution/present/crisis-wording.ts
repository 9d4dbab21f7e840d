import { at } from '../../../engine/lists.ts'
import { crisisCard, type CrisisId, type CrisisType } from '../content/crises.ts'
import { TABLES } from '../content/tables.ts'
import type { Event } from '../model/events.ts'

/** Ways to say one thing, each as it follows "you", with `_` for the card. Real suffering is named, so they are plain. */
export type Wording = [string, ...string[]]

const COSTS: Wording = ['bear the cost of _', 'pay a price for _']
const PROGRESS: Wording = ['make progress against _', 'gain ground against _']
const AID: Wording = ['give aid for _', 'earn respect for aid to _', 'fund the appeal for _']
const RESEARCH: Wording = ['invest in _', 'put money into _']

/** By how the turn went: for the better, for the worse, or so that the card is dealt with for good. */
const WORDINGS: Record<CrisisType, { better: Wording; worse: Wording; ended?: Wording }> = {
  war: {
    better: ['gain the upper hand in _', 'make a military advance in _'],
    worse: ['lose ground in _', 'find no way out of _', 'see _ worsen'],
    ended: ['negotiate an end to _', 'reach a settlement in _'],
  },
  disaster: {
    better: PROGRESS,
    worse: ['labour on with _', ...COSTS],
    ended: ['complete _', 'finish paying for _'],
  },
  economic: {
    better: ['ease the strain of _', ...PROGRESS],
    worse: ['struggle with _', 'feel the strain of _', 'lose ground over _'],
    ended: ['turn the corner on _', 'get the better of _', 'come through _'],
  },
  living: {
    better: PROGRESS,
    worse: ['struggle with _', ...COSTS],
    ended: ['overcome _', 'put an end to _'],
  },
  crime: {
    better: PROGRESS,
    worse: ['struggle with _', ...COSTS],
    ended: ['bring _ to a close', 'put an end to _'],
  },
  peace: {
    better: ['move the talks on _ forward', 'win credit in the talks on _'],
    worse: ['pay for sanctions over _', 'get nowhere in the talks on _'],
    ended: ['broker an accord on _', 'sign an accord on _', 'reach terms on _'],
  },
  aid: { better: AID, worse: AID, ended: ['complete the appeal for _'] },
  technology: { better: ['make a breakthrough in _', 'profit from _'], worse: RESEARCH },
  environment: {
    better: ['make headway on _', 'gain by acting on _', 'get results on _', 'lead the way on _'],
    worse: ['spend on _'],
  },
  scandal: {
    better: ['come through the scandal of _'],
    worse: ['pay for the scandal of _', 'lose trust over _'],
  },
  embarrassment: { better: COSTS, worse: ['lose standing over _', ...COSTS] },
}

/** For all that passed between one nation and one crisis in a turn. Null for a war that nobody could take. */
export function crisisWording(events: readonly Event[], card: CrisisId, wentWell: boolean): Wording | null {
  const { better, worse, ended } = WORDINGS[crisisCard(card).type]
  const reason = events.find((event) => event.type === 'close')?.reason
  const answer = events.find((event) => event.type === 'respond')?.action.type
  const rows = events.flatMap((event) =>
    event.type === 'roll' ? [at(TABLES[event.table].rows, event.row)] : [],
  )
  if (reason === 'unclaimed') return null
  if (reason === 'expired') return ['ride out _', 'see _ run its course']
  if (answer === 'appease') return ['make concessions to end _', 'buy peace in _']
  if (answer === 'decriminalise') return ['settle _ by decriminalisation']
  if (reason && ended) return ended
  if (rows.some(({ next }) => next === 'warOrAppease')) return ['suffer a military disaster in _']
  if (rows.some(({ next }) => next === 'war')) return ['see diplomacy fail in _', 'fail to find terms in _']
  return wentWell ? better : worse
}

/** A crisis that was overcome is good news, whatever it cost. Buying it off or waiting it out is not. */
export function wasOvercome(events: readonly Event[], card: CrisisId): boolean {
  const answer = events.find((event) => event.type === 'respond')?.action.type
  const { type } = crisisCard(card)
  const isBought = type === 'disaster' || answer === 'appease' || answer === 'decriminalise'
  const isResolved = events.some((event) => event.type === 'close' && event.reason === 'resolved')
  return isResolved && !isBought && WORDINGS[type].ended !== undefined
}
