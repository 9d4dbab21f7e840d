import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Reply } from '../../src-main/api/contract.ts'
import type { GameAction } from '../../src-main/engine/game.ts'
import type { StandingOrder } from '../../src-main/engine/presenter.ts'
import type { AmountField, Choice, DraftPreview, Option, PickField } from '../../src-main/engine/prompt.ts'
import type { Decision, Hint } from '../../src-main/host/messages/table.ts'
import {
  actionsOf,
  afterPicking,
  afterStepping,
  amountAfterPicks,
  amountProblem,
  draftOf,
} from '../table/decision/drafting.ts'
import { useEarlyStore } from './early.ts'
import { useHostStore } from './host.ts'
import { useTableStore } from './table.ts'

/** Takes the table's place while a past decision is tried again. */
interface Rehearsal {
  preview(option: string, actions: GameAction[]): Promise<Reply<DraftPreview<StandingOrder>>>
  act(action: GameAction): Promise<void>
}

/** The half-made answer to the open decision. It lasts for as long as that decision does. */
export const useDraftStore = defineStore('draft', () => {
  const host = useHostStore()
  const table = useTableStore()
  const early = useEarlyStore()
  const rehearsal = shallowRef<Rehearsal | null>(null)
  const chosenId = ref<string>()
  /** By option, so that a look at another option loses nothing. */
  const edits = ref<Record<string, Record<string, unknown>>>({})
  const previews = shallowRef<Record<string, DraftPreview<StandingOrder>>>({})
  const keep = ref(false)
  /** Why the key that was last pressed chose nothing. Until the next choice, nothing can be confirmed. */
  const balked = ref<string | null>(null)
  /** A hinted move that no option makes, such as Pass. */
  const unlisted = shallowRef<Decision['options'][number]>()
  /** The request for the latest draft's preview, if it needed one. */
  let refreshing: Promise<void> | null = null

  const decision = computed(
    () => early.decision ?? (table.curtained ? null : (table.latest?.decision ?? null)),
  )
  const key = computed(
    () => decision.value && [table.update.id, table.update.viewer, early.key ?? decision.value.id].join(),
  )
  const options = computed(() => decision.value?.options ?? [])
  const option = computed(() =>
    [...options.value, unlisted.value].find(
      (each) => each?.id === (chosenId.value ?? decision.value?.initial),
    ),
  )
  const action = computed(() => option.value && { ...option.value.action, ...edits.value[option.value.id] })
  const values = computed<Record<string, unknown>>(() => action.value ?? {})
  /** The last preview stays up until the next one is in, so the panel never blinks. */
  const preview = computed<DraftPreview<StandingOrder> | undefined>(
    () => option.value && (previews.value[option.value.id] ?? option.value.preview),
  )
  /** The chosen option's fields, with each choice on or off as the rest of the draft has it. */
  const fields = computed(() =>
    (option.value?.fields ?? []).map((field) => {
      const reasons = preview.value?.off?.[field.key]
      if (!reasons || field.type === 'amount') return field
      const choices = field.choices.map((choice, index) => ({
        ...choice,
        refusal: reasons[index] ?? undefined,
      }))
      return { ...field, choices }
    }),
  )
  /** The chosen option with its drafted fields, and all the options with that among them. Each piece on a board reads it. */
  const offered = computed(() => {
    const chosen = option.value && { ...option.value, fields: fields.value }
    return { chosen, options: options.value.map((each) => (each === option.value && chosen ? chosen : each)) }
  })
  const problem = computed(() => amountProblem(option.value?.fields ?? [], values.value))
  const refusal = computed(() => balked.value ?? problem.value ?? preview.value?.refusal ?? null)

  watch(key, clear, { flush: 'sync' })
  watch([action, () => table.latest?.revision], ([drafted]) => refresh(drafted), { flush: 'sync' })

  function clear(): void {
    chosenId.value = undefined
    unlisted.value = undefined
    edits.value = {}
    previews.value = {}
    balked.value = null
    keep.value = false
  }

  function refresh(drafted: GameAction | undefined): void {
    const id = option.value?.id
    const isEdited = drafted && id !== undefined && edits.value[id]
    refreshing = isEdited && !problem.value ? fetchPreview(id, drafted) : null
  }

  async function fetchPreview(id: string, drafted: GameAction): Promise<void> {
    const actions = actionsOf(option.value?.fields ?? [], drafted)
    const reply = await (early.key
      ? host.request('table.previewEarly', { key: early.key, action: drafted })
      : (rehearsal.value?.preview(id, actions) ??
        host.request('table.previewDraft', { revision: table.update.revision, option: id, actions })))
    if (action.value !== drafted) return
    if (reply.ok) previews.value = { ...previews.value, [id]: reply.value }
  }

  function choose({ id, refusal }: Option): void {
    if (refusal) return
    balked.value = null
    if (id === option.value?.id) return
    chosenId.value = id
    keep.value = false
  }

  function set(field: string, value: unknown): void {
    if (!option.value) return
    const { id } = option.value
    balked.value = null
    edits.value[id] = { ...edits.value[id], [field]: value }
  }

  function pick(field: PickField, choice: Choice): void {
    if (choice.refusal) return
    const picks = afterPicking(values.value[field.key], field, choice)
    set(field.key, picks)
    if (field.adds) set(field.adds.key, amountAfterPicks(fields.value, field.adds, picks))
  }

  function step(field: AmountField, direction: 1 | -1): void {
    set(field.key, afterStepping(values.value[field.key], field, direction))
  }

  /** Whether the player has yet to change a field of the chosen option. */
  function isUntouched(field: string): boolean {
    return edits.value[option.value?.id ?? '']?.[field] === undefined
  }

  /** Drafts a hinted move, and leaves the player to confirm it. */
  function adopt({ action: move, label }: Pick<Hint, 'action' | 'label'>): void {
    const found = draftOf(options.value, move)
    if (found) {
      edits.value[found.option.id] = found.edits
      choose(found.option)
    } else {
      const bare = { refusal: null, confirm: label, facts: [] }
      unlisted.value = { id: 'hinted', label, action: move, fields: [], preview: bare }
      choose(unlisted.value)
    }
  }

  /** Waits for the draft's own preview, whose verdict and standing order are the ones that count. */
  async function confirm(): Promise<void> {
    const drafted: GameAction | undefined = action.value
    await refreshing
    if (!drafted || action.value !== drafted || refusal.value) return
    const [first = drafted, ...more] = preview.value?.run ?? actionsOf(fields.value, drafted)
    if (more.length > 0 && !rehearsal.value) await table.actRun([first, ...more])
    else await send(first, keep.value ? preview.value?.keep?.order : undefined)
  }

  async function decline(): Promise<void> {
    const pass = decision.value?.decline ?? options.value.find(({ passes }) => passes)
    if (pass) await send(pass.action)
  }

  function send(move: GameAction, order?: StandingOrder): Promise<unknown> {
    if (rehearsal.value) return rehearsal.value.act(move)
    return early.key ? early.answer(early.key, move) : table.act(move, order)
  }

  return {
    rehearsal,
    decision,
    key,
    options,
    option,
    fields,
    offered,
    values,
    preview,
    refusal,
    keep,
    balked,
    choose,
    set,
    pick,
    step,
    isUntouched,
    adopt,
    confirm,
    decline,
  }
})
