<script setup lang="ts" generic="Item extends Pick<Option, 'id' | 'label' | 'refusal'>">
import type { Option } from '../../../src-main/engine/prompt.ts'

/** `prompt` shows while nothing is chosen. */
const props = defineProps<{ label: string; options: Item[]; chosen: string | null; prompt?: string }>()
const emit = defineEmits<{ choose: [option: Item] }>()

function choose({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const option = props.options.find(({ id }) => id === target.value)
  if (props.chosen === null) target.value = ''
  if (option) emit('choose', option)
}
</script>

<template>
  <select class="sheet-control" :aria-label="label" :value="chosen ?? ''" @change="choose">
    <option v-if="chosen === null" value="" disabled>{{ prompt }}</option>
    <option
      v-for="{ id, label: name, refusal } in options"
      :key="id"
      :value="id"
      :disabled="Boolean(refusal)"
    >
      {{ refusal && id !== chosen ? `${name}: ${refusal}` : name }}
    </option>
  </select>
</template>

<style scoped>
/* A long reason in the list must not widen the box. */
select {
  width: var(--select-width, 8.5rem);
}
</style>
