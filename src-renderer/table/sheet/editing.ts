import type { GameAction } from '../../../src-main/engine/game.ts'
import type { Choice, Option, PickField, Target } from '../../../src-main/engine/prompt.ts'
import type { PlanStep, Row, Sheet } from '../../../src-main/engine/sheet.ts'
import { findChoice, isPicked } from '../decision/drafting.ts'

export type Place = Pick<Row, 'question' | 'place'>

export function rowsOf({ sections }: Sheet): Row[] {
  return sections.flatMap(({ rows }) => rows)
}

export function chosenIn({ options, chosen }: Row): Option | undefined {
  return options.find(({ id }) => id === chosen)
}

export function valueIn(action: GameAction | null | undefined, key: string): unknown {
  return Reflect.get(action ?? {}, key)
}

export function answersTo(draft: readonly PlanStep[], question: string): GameAction[] {
  return draft.filter((step) => step.question === question).map(({ action }) => action)
}

/** The draft with the answers to one question changed. */
export function withAnswers(
  draft: readonly PlanStep[],
  question: string,
  change: (answers: GameAction[]) => GameAction[],
): PlanStep[] {
  const others = draft.filter((step) => step.question !== question)
  return [...others, ...change(answersTo(draft, question)).map((action) => ({ question, action }))]
}

/** What a click on the board or the hand would do to a sheet. */
export type Aim =
  | { does: 'choose'; row: Row; option: Option }
  | { does: 'pick'; row: Row; field: PickField; choice: Choice }
  | { does: 'remove'; row: Row }
  | { does: 'add'; question: string; option: Option }

export function isTaken(aim: Aim): boolean {
  if (aim.does === 'pick') return isPicked(valueIn(aim.row.action, aim.field.key), aim.choice)
  return aim.does === 'choose' ? aim.row.chosen === aim.option.id : aim.does === 'remove'
}

/** The open row comes first, then any option, the field that holds the target already, any field, and last the lists. */
export function aimAt(sheet: Sheet, open: Row | undefined, target: Target): Aim | undefined {
  const rows = rowsOf(sheet)
  const isAimedAt = (option: Option) => option.target === target
  const picks = rows.flatMap((row): Aim[] => {
    const option = chosenIn(row)
    const found = option && findChoice(option, target)
    return found ? [{ does: 'pick', row, ...found }] : []
  })
  const options = rows.flatMap((row) =>
    row.options
      .filter(isAimedAt)
      .map((option): Aim =>
        row.look === 'item' ? { does: 'remove', row } : { does: 'choose', row, option },
      ),
  )
  const additions = sheet.sections.flatMap(({ more }) =>
    (more?.options ?? [])
      .filter((option) => isAimedAt(option) && !option.refusal)
      .map((option): Aim => ({ does: 'add', question: more?.question ?? '', option })),
  )
  return (
    picks.find((aim) => 'row' in aim && aim.row === open) ??
    options.find(({ does }) => does === 'choose') ??
    picks.find(isTaken) ??
    picks[0] ??
    options[0] ??
    additions[0]
  )
}
