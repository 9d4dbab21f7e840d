import type { GameAction } from '../../../src-main/engine/game.ts'
import type {
  AmountField,
  Choice,
  Field,
  Option,
  PickField,
  Target,
} from '../../../src-main/engine/prompt.ts'

export function isPicked(value: unknown, choice: Choice): boolean {
  return Array.isArray(value) ? value.includes(choice.value) : value === choice.value
}

/** A field's value once a choice in it is clicked. */
export function afterPicking(value: unknown, field: PickField, choice: Choice): unknown {
  if (field.type === 'one' && !field.several) return choice.value
  // A lone value is only the host's suggestion, so the first pick takes its place.
  const picks: unknown[] = Array.isArray(value) ? value : []
  if (field.several && picks.length === 1 && picks[0] === choice.value) return picks
  if (picks.includes(choice.value)) return picks.filter((picked) => picked !== choice.value)
  const all = [...picks, choice.value]
  return all.slice(Math.max(0, all.length - (field.max ?? Infinity)))
}

export function amountAfterPicks(
  fields: readonly Field[],
  { key, base, each }: NonNullable<PickField['adds']>,
  picks: unknown,
): number {
  const amount = base + each * [picks].flat().length
  const field = fields.find((other) => other.key === key)
  return field?.type === 'amount' ? Math.min(field.max, Math.max(field.min, amount)) : amount
}

/** A draft is one action, or one for each pick of a field that takes several. */
export function actionsOf(fields: readonly Field[], drafted: GameAction): GameAction[] {
  const key = fields.find((field) => 'several' in field)?.key
  if (key === undefined) return [drafted]
  return [Reflect.get(drafted, key)].flat().map((pick: unknown) => ({ ...drafted, [key]: pick }))
}

/** The amount after one press of plus or minus. */
export function afterStepping(value: unknown, { min, max, step }: AmountField, direction: 1 | -1): number {
  const stepped = typeof value === 'number' ? value + direction * step : min
  return Math.min(max, Math.max(min, stepped))
}

/**
 * What typing makes of an amount. Text that is no whole number stays as it is, and holds the primary
 * button off. An amount that starts out as null may be left blank.
 */
export function afterTyping(typed: string, start: unknown): unknown {
  if (start === null && typed.trim() === '') return null
  return /^\s*-?\d+\s*$/.test(typed) ? Number(typed) : typed
}

/** What is wrong with a typed amount, if anything. */
export function amountProblem(fields: readonly Field[], values: Record<string, unknown>): string | null {
  for (const field of fields) {
    if (field.type !== 'amount') continue
    const { key, min, max } = field
    const value = values[key]
    if (value === null) continue
    if (typeof value !== 'number' || value < min || value > max) {
      return `Enter a whole number from ${min} to ${max}.`
    }
  }
  return null
}

/** What the number keys choose: the options, or the first list of choices when there is one option. */
export function numberedField(options: readonly Option[]): PickField | undefined {
  return options.length === 1 ? options[0]?.fields.find((field) => field.type !== 'amount') : undefined
}

/** The first nine items have the keys 1 to 9, and in a longer list the last has 0. */
export function numberKey(index: number, count: number): string | undefined {
  if (index < 9) return String(index + 1)
  return index === count - 1 ? '0' : undefined
}

export function optionKey({ hotkey }: Option, index: number, count: number): string | undefined {
  return hotkey ?? numberKey(index, count)
}

interface Found<O extends Option> {
  option: O
  /** Left out when the target names the option itself. */
  pick?: { field: PickField; choice: Choice }
}

/** Looks in the chosen option, then for an option that is the target, then in the others' fields. */
export function findTarget<O extends Option>(
  options: readonly O[],
  chosen: O | undefined,
  target: Target,
): Found<O> | undefined {
  const open = options.filter((option) => !option.refusal)
  const ordered = [
    ...open.filter((option) => option === chosen),
    ...open.filter((option) => option.target === target),
    ...open,
  ]
  for (const option of ordered) {
    const pick = findChoice(option, target)
    if (pick || option.target === target) return { option, pick }
  }
  return undefined
}

export function findChoice(option: Option, target: Target): Found<Option>['pick'] {
  for (const field of option.fields) {
    if (field.type === 'amount') continue
    const choice = field.choices.find((other) => other.target === target && !other.refusal)
    if (choice) return { field, choice }
  }
  return undefined
}

/** The option that can make a move, and the values that its fields need for it. */
export function draftOf<O extends Option>(
  options: readonly O[],
  move: GameAction,
): { option: O; edits: Record<string, unknown> } | undefined {
  const wanted: Record<string, unknown> = { ...move }
  for (const option of options) {
    if (option.refusal || !option.fields.every((field) => canHold(field, wanted[field.key]))) continue
    const edits = Object.fromEntries(option.fields.map(({ key }) => [key, wanted[key]]))
    const made: Record<string, unknown> = { ...option.action, ...edits }
    // An amount that is left blank, with no field to fill it in, is nought.
    const isSame = (key: string) => JSON.stringify(made[key] ?? 0) === JSON.stringify(wanted[key] ?? 0)
    if (Object.keys({ ...made, ...wanted }).every(isSame)) return { option, edits }
  }
  return undefined
}

function canHold(field: Field, value: unknown): boolean {
  if (field.type === 'amount') return amountProblem([field], { [field.key]: value }) === null
  return [value].flat().every((picked) => field.choices.some((choice) => choice.value === picked))
}
