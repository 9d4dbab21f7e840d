import type { Audience, Moment } from '../../../../engine/presenter.ts'
import { explained, type LogLine } from '../../../../engine/sentence.ts'
import type { Event } from '../../model/events.ts'
import type { Ruleset } from '../../model/ruleset.ts'
import { startupLines } from '../../optional-rules/struggling-startup/words.ts'
import type { GlobalizationRules } from '../../rules/index.ts'
import { WORDS } from '../moves/index.ts'
import { turnLines } from './turn.ts'
import { unasked } from './unasked.ts'
import { voiceOf, type Line, type Lines, type Voice } from './voice.ts'

type MoveWords = typeof WORDS
type LoggedByMoves = { [Type in keyof MoveWords]: keyof MoveWords[Type]['lines'] }[keyof MoveWords]

const MOVE_LINES = Object.assign(
  {},
  ...Object.values(WORDS).map(({ lines }) => lines),
) as Lines<LoggedByMoves>

/** An event with no words fails to compile here. */
const LINES: Lines<Event['type']> = { ...turnLines, ...startupLines, ...MOVE_LINES }

export function describe(
  ruleset: Ruleset,
  event: Event,
  audience: Audience,
  moment?: Moment<GlobalizationRules>,
): LogLine | null {
  const lineOf = LINES[event.type] as (voice: Voice, event: Event) => Line | null
  const line = lineOf(voiceOf(ruleset, audience, moment?.before), event)
  const { viewer } = audience
  return explained(
    line && { weight: 'routine', ...('seat' in event && { actor: event.seat }), ...line },
    moment && viewer !== 'spectator' ? unasked(ruleset, event, moment, viewer) : null,
  )
}
