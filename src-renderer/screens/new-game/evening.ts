import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { NewGame } from '../../../src-main/host/messages/inputs.ts'

export type Terms = Pick<NewGame, 'rules' | 'length'>

export function isEvening({ evening }: GameInfo, { rules, length }: Terms): boolean {
  const isAsLong = length?.rounds === evening.length?.rounds && length?.target === evening.length?.target
  return isAsLong && evening.rules.every((id) => rules.includes(id))
}

/** Other optional rules stay as they were chosen. */
export function withEvening({ evening, evenStart }: GameInfo, { rules }: Terms, isOn: boolean): Terms {
  const own = [evenStart, ...evening.rules]
  const others = rules.filter((id) => !own.includes(id) && !evening.excludes.includes(id))
  return isOn ? { rules: [...others, ...own], length: evening.length } : { rules: others }
}
