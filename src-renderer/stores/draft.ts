import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { Choice, Option, PickField } from '../../src-main/engine/prompt.ts'
import { afterPicking } from '../table/decision/drafting.ts'
import { useTableStore } from './table.ts'

export const useDraftStore = defineStore('draft', () => {
  const table = useTableStore()
  const chosenId = ref<string>()
  const edits = ref<Record<string, unknown>>({})
  const options = computed(() => table.latest?.decision?.options ?? [])
  const option = computed(() =>
    options.value.find(({ id }) => id === (chosenId.value ?? table.latest?.decision?.initial)),
  )
  const values = computed<Record<string, unknown>>(() => ({ ...option.value?.action, ...edits.value }))

  function choose({ id }: Option) {
    if (id !== option.value?.id) edits.value = {}
    chosenId.value = id
  }

  function pick(field: PickField, choice: Choice) {
    edits.value[field.key] = afterPicking(values.value[field.key], field, choice)
  }

  return { options, option, values, choose, pick }
})
