import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { GameAction } from '../../src-main/engine/game.ts'
import type { AmountField, Choice, Option, PickField } from '../../src-main/engine/prompt.ts'
import type { PlanStep, Row, Sheet } from '../../src-main/engine/sheet.ts'
import { afterPicking, afterStepping } from '../table/decision/drafting.ts'
import { answersTo, rowsOf, valueIn, withAnswers, type Place } from '../table/sheet/editing.ts'
import { useDraftStore } from './draft.ts'
import { useEarlyStore } from './early.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

/** The viewer's sheet, with what they have put on it since it was last committed. The host works out each change. */
export const useSheetStore = defineStore('sheet', () => {
  const host = useHostStore()
  const table = useTableStore()
  const single = useDraftStore()
  const early = useEarlyStore()
  const touching = createEventHook()

  /** As the host has it: untouched, or filled in from the saved plan. */
  const saved = computed(() => (table.usesSheets ? (table.latest?.sheet ?? null) : null))
  const key = computed(() => saved.value && [table.update.id, table.update.viewer, saved.value.topic].join())
  /** The last that the host worked out stays up until the next is in, so the sheet never blinks. */
  const edited = shallowRef<{ key: string; draft: PlanStep[]; worked?: Sheet } | null>(null)
  const own = computed(() => (edited.value?.key === key.value ? edited.value : null))
  const shown = computed<Sheet | null>(() => (early.key ? null : (own.value?.worked ?? saved.value)))
  const rows = computed(() => (shown.value ? rowsOf(shown.value) : []))
  const isAsked = computed(() => saved.value !== null && Boolean(table.latest?.decision))
  const isEdited = computed(() => own.value !== null)

  const opened = ref<string>()
  /** Until the player opens another, it is the first that was waiting for a choice. */
  const openRow = computed(() => {
    const waiting = saved.value && rowsOf(saved.value).find(({ chosen }) => chosen === null)
    const cases = rows.value.filter(({ look }) => look === 'case')
    return cases.find(({ question }) => question === (opened.value ?? waiting?.question)) ?? cases[0]
  })
  /** The questions whose choice is to become a standing order. */
  const kept = ref<string[]>([])
  /** The questions in whose lists the player has picked by hand. */
  const picked = ref<string[]>([])
  /** Whether the plan is to stop and let its player see the earlier ranks, once they have said either way. */
  const waitChosen = ref<boolean>()
  const waits = computed({
    get: () => waitChosen.value ?? saved.value?.isWaiting ?? false,
    set(value) {
      waitChosen.value = value
      void fill(currentDraft())
    },
  })
  let fillings = 0
  let working: Promise<void> | null = null

  watch(saved, () => (working = workOut()), { flush: 'sync' })
  watch(
    () => saved.value?.id,
    () => (opened.value = undefined),
  )
  watch(key, () => {
    kept.value = []
    picked.value = []
    waitChosen.value = undefined
  })
  table.onUndo(() => (edited.value = null))

  async function workOut(): Promise<void> {
    const [asked, basis] = [own.value, saved.value]
    if (!asked) return
    const reply = await host.request('table.draft', { steps: asked.draft })
    if (reply.ok && own.value === asked && saved.value === basis)
      edited.value = { key: asked.key, draft: reply.value.draft, worked: reply.value }
  }

  /** Puts a whole draft on the sheet. A committed plan is held back, so that it is not played half changed. */
  async function fill(draft: PlanStep[]): Promise<void> {
    if (!saved.value || !key.value) return
    if (saved.value.committed)
      void host.request('table.plan', { sheet: saved.value.id, steps: draft, hold: true, wait: waits.value })
    fillings++
    single.balked = null
    edited.value = { key: key.value, draft, worked: own.value?.worked }
    await (working = workOut())
  }

  /** Fills the sheet with advice, whose picks are meant. */
  function adopt(plan: PlanStep[]): Promise<void> {
    picked.value = plan.map(({ question }) => question)
    return fill(plan)
  }

  function currentDraft(): PlanStep[] {
    return own.value?.draft ?? saved.value?.draft ?? []
  }

  function edit(question: string, change: (answers: GameAction[]) => GameAction[]): void {
    void touching.trigger()
    void fill(withAnswers(currentDraft(), question, change))
  }

  function choose({ question, place }: Row, { action, refusal }: Option): void {
    if (refusal) return
    picked.value = picked.value.filter((other) => other !== question)
    edit(question, (answers) => answers.toSpliced(place, 1, action))
  }

  /** Reads the draft first, as the row may be a change behind it. */
  function set({ question, place, action }: Row, field: string, next: (value: unknown) => unknown): void {
    const drafted = answersTo(currentDraft(), question)[place] ?? action
    if (!drafted) return
    edit(question, (answers) =>
      answers.toSpliced(place, 1, { ...drafted, [field]: next(valueIn(drafted, field)) }),
    )
  }

  function pick(row: Row, field: PickField, choice: Choice): void {
    if (choice.refusal) return
    if (field.type === 'many') picked.value.push(row.question)
    set(row, field.key, (value) => afterPicking(value, field, choice))
  }

  function step(row: Row, field: AmountField, direction: 1 | -1): void {
    set(row, field.key, (value) => afterStepping(value, field, direction))
  }

  /** Left out, the place is the last. */
  function add(question: string, { action }: Option, place = Infinity): void {
    edit(question, (answers) => answers.toSpliced(place, 0, action))
  }

  function remove({ question, place }: Place): void {
    edit(question, (answers) => answers.toSpliced(place, 1))
  }

  function move({ question, place }: Place, to: number): void {
    edit(question, (answers) =>
      answers.toSpliced(place, 1).toSpliced(to, 0, ...answers.slice(place, place + 1)),
    )
  }

  /** The sheet once the host has caught up with the draft, unless the game has moved on meanwhile. */
  async function settled(): Promise<Sheet | null> {
    const id = saved.value?.id
    for (let awaited = null; awaited !== working;) await (awaited = working)
    return shown.value?.id === id ? shown.value : null
  }

  async function commit(): Promise<void> {
    const sheet = await settled()
    if (!sheet) return
    const sent = fillings
    const keep = rows.value.flatMap(({ question, keep }) =>
      keep && kept.value.includes(question) ? [keep.order] : [],
    )
    const isTaken = await table.plan({ sheet: sheet.id, steps: sheet.steps, wait: waits.value, keep })
    // By now a guide or a hint may have filled in what came back.
    if (isTaken && fillings === sent) edited.value = null
  }

  /** The rest of the draft stays on the sheet. */
  async function playFirstAlone(): Promise<void> {
    const first = (await settled())?.steps[0]
    if (first) await table.act(first.action)
  }

  return {
    saved,
    shown,
    rows,
    isAsked,
    isEdited,
    opened,
    openRow,
    kept,
    picked,
    waits,
    onTouch: touching.on,
    adopt,
    choose,
    set,
    pick,
    step,
    add,
    remove,
    move,
    commit,
    playFirstAlone,
  }
})
