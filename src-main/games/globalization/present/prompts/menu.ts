import type { Option } from '../../../../engine/prompt.ts'
import { isInPlay, type Action } from '../../rules/moves/index.ts'
import { WORDS, wordsOf } from '../moves/index.ts'
import type { Scene } from '../scene.ts'

const TYPES = Object.keys(WORDS) as Action['type'][]

/** The verbs of Transactions. */
export function menu(scene: Scene): Option[] {
  const inPlay = TYPES.filter((type) => isInPlay(scene.ruleset, type)).map(wordsOf)
  return [
    ...inPlay.flatMap((words) => words.verb?.(scene) ?? []),
    ...inPlay.flatMap((words) => words.lateVerb?.(scene) ?? []),
  ]
}
