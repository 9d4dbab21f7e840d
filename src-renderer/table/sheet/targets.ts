import type { Target } from '../../../src-main/engine/prompt.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { isPicked } from '../decision/drafting.ts'
import { aimAt, isTaken, valueIn, type Aim } from './editing.ts'

/** What is being dragged, from the hand or from a list on the sheet. */
let dragged: Target | null = null

/** Lets a board and a hand act as controls for the sheet. */
export function useSheetTargets() {
  const sheet = useSheetStore()
  const aim = (target: Target): Aim | undefined =>
    sheet.shown ? aimAt(sheet.shown, sheet.openRow, target) : undefined

  function state(target: Target): 'open' | 'chosen' | null {
    const found = aim(target)
    if (!found) return null
    return isTaken(found) ? 'chosen' : 'open'
  }

  function pick(target: Target): void {
    const found = aim(target)
    if (found?.does === 'choose') sheet.choose(found.row, found.option)
    else if (found?.does === 'add') sheet.add(found.question, found.option)
    else if (found?.does === 'remove') sheet.remove(found.row)
    else if (found) pickIn(found)
  }

  function pickIn({ row, field, choice }: Aim & { does: 'pick' }): void {
    const value = valueIn(row.action, field.key)
    if (field.tentative && !sheet.picked.includes(row.question) && !isPicked(value, choice))
      sheet.set(row, field.key, () => [])
    sheet.pick(row, field, choice)
  }

  /** The listeners that let a thing be dragged into a list, or to another's place in one. */
  function dragging(target: Target | undefined) {
    const does = target && aim(target)?.does
    if (!target || (does !== 'add' && does !== 'remove')) return {}
    return {
      draggable: true,
      onDragstart({ dataTransfer }: DragEvent) {
        dragged = target
        // Safari starts no drag that carries nothing.
        dataTransfer?.setData('application/x-worldstage-target', target)
      },
      onDragend: () => (dragged = null),
      onDragover(event: DragEvent) {
        if (dragged && does === 'remove') event.preventDefault()
      },
      onDrop: () => dropOn(target),
    }
  }

  function dropOn(target: Target): void {
    const [from, to] = [dragged ? aim(dragged) : undefined, aim(target)]
    if (to?.does !== 'remove') return
    if (from?.does === 'add') sheet.add(from.question, from.option, to.row.place)
    else if (from?.does === 'remove') sheet.move(from.row, to.row.place)
  }

  return {
    state,
    pick,
    dragging,
    mark: (target: Target) => sheet.shown?.marks.find((mark) => mark.target === target),
  }
}
