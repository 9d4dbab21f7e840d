import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { useDraftStore } from '../stores/draft.ts'
import { useHintStore } from '../stores/hint.ts'
import { useRulesStore } from '../stores/rules.ts'
import { useSheetStore } from '../stores/sheet.ts'
import { useTableStore } from '../stores/table.ts'
import { optionKey } from './decision/drafting.ts'
import { focusPrimary, primaryId, usePrimary } from './decision/primary.ts'
import { chosenIn } from './sheet/editing.ts'
import { isShortcut, keyOf } from './shortcuts.ts'

const keyList = [
  { keys: ['1', '…', '9'], does: 'Choose an option' },
  { keys: ['0'], does: 'Choose the last option of a longer list' },
  { keys: ['Enter'], does: 'Confirm the choice' },
  { keys: ['+', '−'], does: 'Raise or lower the amount' },
  { keys: ['P'], does: 'Pass or decline' },
  { keys: ['H'], does: 'Ask for a hint' },
  { keys: ['Tab'], does: 'Move to the next control' },
  { keys: ['↑', '↓'], does: 'Move within a list of choices' },
  { keys: ['Space'], does: 'Tick or untick' },
  { keys: ['U'], does: 'Undo' },
  { keys: ['R'], does: 'Open the rule for this decision' },
  { keys: ['Esc'], does: 'Close a dialog, or skip what is being shown' },
]

const sheetKeys = {
  list: [{ keys: ['1', '…', '9'], does: 'Put a card of your hand on the sheet, or take it off' }],
  desk: [
    { keys: ['1', '…', '9'], does: 'Choose an answer in the open row' },
    { keys: ['J', 'K'], does: 'Open the next row, or the one before' },
  ],
}

/** The verbs of a menu, while it is open, and then the keys that every decision has. */
export function useKeyList() {
  const draft = useDraftStore()
  const sheet = useSheetStore()
  return computed(() => {
    if (sheet.shown)
      return [...sheetKeys[sheet.shown.layout], ...keyList.filter(({ keys }) => !/\d/.test(keys.join()))]
    const verbs = draft.decision?.layout === 'menu' ? draft.options : []
    const listed = verbs.flatMap((verb, index) => {
      const key = optionKey(verb, index, verbs.length)
      return key ? [{ keys: [key], does: verb.label }] : []
    })
    return [...listed, ...keyList]
  })
}

function hasOwnEnter(target: Element | null): boolean {
  return target?.matches(`a, summary, button:not(#${primaryId}), [role="button"]`) ?? false
}

/** After a key has changed the draft, Enter must confirm it, not press a button elsewhere. */
function readyEnter(): void {
  if (hasOwnEnter(document.activeElement)) focusPrimary()
}

export function useTableKeys(): void {
  const table = useTableStore()
  const draft = useDraftStore()
  const sheet = useSheetStore()
  const hint = useHintStore()
  const rules = useRulesStore()
  const primary = usePrimary()
  /** After a click on a card, Enter should confirm the choice, not click the card again. */
  let focusedByPointer = false

  const commands: Record<string, (() => unknown) | undefined> = {
    enter: () => primary.value.press?.(),
    p: draft.decline,
    h: askForHint,
    u: table.undo,
    r: () => rules.open(sheet.openRow?.entry ?? sheet.shown?.entry ?? draft.decision?.entry),
    j: () => openRow(1),
    k: () => openRow(-1),
  }
  const steps: Record<string, 1 | -1 | undefined> = { '+': 1, '=': 1, '-': -1 }

  /** Focus follows, so that Tab goes on into the option's fields and Enter confirms it. */
  function choose(key: string): void {
    const control = document.querySelector<HTMLElement>(`:is(input, button)[aria-keyshortcuts="${key}"]`)
    if (control?.dataset.off) draft.balked = control.dataset.off
    control?.focus()
    control?.click()
    readyEnter()
  }

  function openRow(direction: 1 | -1): void {
    const next = sheet.openRow && sheet.rows[sheet.rows.indexOf(sheet.openRow) + direction]
    if (!next) return
    sheet.opened = next.question
    // Focus would otherwise go with the controls of the row that closes.
    focusPrimary()
  }

  function askForHint(): Promise<void> {
    readyEnter()
    return hint.ask()
  }

  function step(direction: 1 | -1): void {
    const row = sheet.openRow
    const option = sheet.shown ? row && chosenIn(row) : draft.option
    const field = option?.fields.find((other) => other.type === 'amount')
    if (!field) return
    readyEnter()
    if (row) sheet.step(row, field, direction)
    else draft.step(field, direction)
  }

  function commandFor(key: string, target: Element): (() => unknown) | undefined {
    if (/^\d$/.test(key)) {
      return target.matches('[role="spinbutton"]') ? undefined : () => choose(key)
    }
    const letter = key.toUpperCase()
    if (draft.options.some(({ hotkey }) => hotkey === letter)) return () => choose(letter)
    const direction = steps[key]
    if (direction) return () => step(direction)
    return key === 'enter' && hasOwnEnter(target) && !focusedByPointer ? undefined : commands[key]
  }

  useEventListener('pointerdown', () => (focusedByPointer = true), { capture: true })
  useEventListener('keydown', (event) => {
    const { target } = event
    const key = keyOf(event)
    if (key === 'tab') focusedByPointer = false
    if (!(target instanceof Element) || !isShortcut(event)) return
    const command = commandFor(key, target)
    if (!command) return
    event.preventDefault()
    // A key that is held down must not answer one decision after another.
    if (!event.repeat || key in steps) command()
  })
}
