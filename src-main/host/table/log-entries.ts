import { seenBy, type GameEvent } from '../../engine/game.ts'
import type { Audience } from '../../engine/presenter.ts'
import { remarked, type Remark } from '../../engine/remarks.ts'
import type { LogLine } from '../../engine/sentence.ts'
import type { Move } from '../../saves/records.ts'
import type { Parts } from '../match/parts.ts'
import type { PlacedStep } from '../match/placed-steps.ts'
import type { LogEntry } from '../messages/table.ts'

export function logEntries(parts: Parts, steps: readonly PlacedStep[], audience: Audience): LogEntry[] {
  return steps.flatMap((step): LogEntry[] => {
    const { at, move, note } = step
    if (note && !move) return [{ id: at, sentence: [note], weight: 'notable' }]
    const before = step.before === undefined ? null : parts.game.view(step.before, audience.viewer)
    const entries = eventEntries(parts, step, before, audience)
    // Orders are private, and so is the reason for a move that the host made.
    if (move?.by !== 'order' || move.seat !== audience.viewer) return entries
    const [first = { ...silentLine(parts, move, before, audience), id: at }, ...rest] = entries
    if (first.actor !== move.seat) return entries
    if (!note) return [{ ...first, byOrder: true }, ...rest]
    return [{ ...first, sentence: [...first.sentence, ` ${note}`], unasked: true }, ...rest]
  })
}

function eventEntries(parts: Parts, step: PlacedStep, before: unknown, audience: Audience): LogEntry[] {
  const { presenter, planner } = parts
  const events = step.events.map((event) => seenBy(event, audience.viewer))
  const move = step.move && { seat: step.move.seat, type: step.move.action.type }
  return events.flatMap((event, index) => {
    const line = presenter.describe(event, audience, { move, before, events, index })
    const row = planner?.rowOf(event)
    if (!line) return []
    const said = remarked(line, remarkOn(parts, step, event, line, audience))
    return [{ ...said, id: step.at + index, ...(row && { row }) }]
  })
}

/** Made from what a spectator sees, so it can give no card away, and every reader hears the same. */
function remarkOn(
  { game, presenter }: Parts,
  { move, before, conceded }: PlacedStep,
  event: GameEvent,
  { actor, touches }: LogLine,
  { speakers }: Audience,
): Remark | null {
  const speaker = actor === undefined ? null : speakers?.[actor]
  // After playing on from a replay, a bot may hold a seat whose earlier moves were a person's.
  const wasPerson = move?.seat === actor && move?.by !== 'bot'
  if (!speaker || !touches || wasPerson || before === undefined) return null
  const view = game.view(before, 'spectator')
  return presenter.remark?.(seenBy(event, 'spectator'), view, speaker, conceded) ?? null
}

/** For the reader's own move, where it left no event: "You make no offer." */
function silentLine(
  { presenter }: Parts,
  { seat, action }: Move,
  before: unknown,
  audience: Audience,
): Omit<LogEntry, 'id'> {
  const deed = before === null ? 'pass' : presenter.moveName(before, action, audience)
  return {
    sentence: [{ kind: 'player', seat, text: 'You' }, ` ${deed.charAt(0).toLowerCase()}${deed.slice(1)}.`],
    actor: seat,
    weight: 'routine',
  }
}
