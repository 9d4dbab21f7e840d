import type { Action } from '../../rules/moves/index.ts'
import { answerCrisisWords } from './answer-crisis.ts'
import { answerWords } from './answer.ts'
import { confirmWords } from './confirm.ts'
import { convertWords } from './convert.ts'
import { declineWords } from './decline.ts'
import { discardWords } from './discard.ts'
import { growWords } from './grow.ts'
import { offerWords } from './offer.ts'
import { passWords } from './pass.ts'
import { playWords } from './play.ts'
import { withdrawWords } from './withdraw.ts'
import type { Lines, Reader, Words } from './words.ts'

const WORDS = {
  discard: discardWords,
  offer: offerWords,
  decline: declineWords,
  answer: answerWords,
  confirm: confirmWords,
  withdraw: withdrawWords,
  grow: growWords,
  convert: convertWords,
  play: playWords,
  pass: passWords,
  war: answerCrisisWords,
  diplomacy: answerCrisisWords,
  appease: answerCrisisWords,
  handOff: answerCrisisWords,
  giveAway: answerCrisisWords,
  recover: answerCrisisWords,
  invest: answerCrisisWords,
  stimulus: answerCrisisWords,
  austerity: answerCrisisWords,
  reform: answerCrisisWords,
  fund: answerCrisisWords,
  pressure: answerCrisisWords,
  apologise: answerCrisisWords,
  coverUp: answerCrisisWords,
  crackDown: answerCrisisWords,
  suppress: answerCrisisWords,
  decriminalise: answerCrisisWords,
  aid: answerCrisisWords,
  research: answerCrisisWords,
  ignore: answerCrisisWords,
} satisfies { [Type in Action['type']]: Words<Type> }

type LoggedBy<Each> = Each extends { lines: infer Own } ? keyof Own : never

/** The lines of every event that a move logs. */
export const MOVE_LINES = Object.fromEntries(
  Object.values(WORDS).flatMap(({ lines }) => Object.entries(lines)),
) as Lines<LoggedBy<(typeof WORDS)[Action['type']]>>

export function wordsFor({ type }: Action): Words<Action['type']> {
  return WORDS[type]
}

/** A legal move, in words that tell it from any other. */
export function moveName(action: Action, reader: Reader): string {
  const words = wordsFor(action)
  return words.name?.(action, reader) ?? words.button(action, reader)
}
