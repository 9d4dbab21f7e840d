<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, useId } from 'vue'
import type { AmountField } from '../../../src-main/engine/prompt.ts'
import { useDraftStore } from '../../stores/draft.ts'
import LineIcon from '../../ui/LineIcon.vue'
import { afterTyping } from './drafting.ts'

const props = defineProps<{ field: AmountField }>()
const draft = useDraftStore()
const id = useId()

const value = computed(() => draft.values[props.field.key])
const start = computed((): unknown => Reflect.get(draft.option?.action ?? {}, props.field.key))
const text = computed({
  get: () => (typeof value.value === 'number' || typeof value.value === 'string' ? String(value.value) : ''),
  set: (typed) => draft.set(props.field.key, afterTyping(typed, start.value)),
})

function selectAll({ target }: FocusEvent): void {
  if (target instanceof HTMLInputElement) target.select()
}
</script>

<template>
  <div class="amount">
    <label :for="id" class="name dim">{{ field.label }}</label>
    <button
      class="button"
      aria-label="Less"
      data-repeats
      tabindex="-1"
      :aria-disabled="value === field.min"
      @click="draft.step(field, -1)"
    >
      <LineIcon :glyph="Minus" />
    </button>
    <label class="figure serif">
      {{ value === null ? '' : field.prefix }}
      <input
        :id="id"
        v-model="text"
        role="spinbutton"
        inputmode="numeric"
        autocomplete="off"
        maxlength="7"
        :aria-label="field.label"
        :aria-valuemin="field.min"
        :aria-valuemax="field.max"
        :aria-valuenow="typeof value === 'number' ? value : undefined"
        :placeholder="value === null ? 'As needed' : undefined"
        :style="{ width: value === null ? '4.5rem' : `${Math.max(1, text.length) + 0.2}ch` }"
        @focus="selectAll"
        @keydown.up.prevent="draft.step(field, 1)"
        @keydown.down.prevent="draft.step(field, -1)"
      />
      <span class="suffix">{{ value === null ? '' : field.suffix }}</span>
    </label>
    <button
      class="button"
      aria-label="More"
      data-repeats
      tabindex="-1"
      :aria-disabled="value === field.max"
      @click="draft.step(field, 1)"
    >
      <LineIcon :glyph="Plus" />
    </button>
  </div>
</template>

<style scoped>
.amount {
  display: flex;
  gap: 0.3rem;
  align-items: center;
}

.name {
  flex: 1;
  font-size: var(--text-sm);
}

.button {
  padding: 0;
  width: 1.875rem;
  flex: none;
  border-color: var(--line);
  background: var(--panel);
}

.button[aria-disabled='true'] {
  opacity: 0.45;
}

.figure {
  display: flex;
  align-items: baseline;
  justify-content: center;
  min-width: 4.5rem;
  padding-inline: 0.3rem;
  border-radius: var(--radius-sm);
  font-size: 1.35rem;
  cursor: text;
}

.figure:hover,
.figure:focus-within {
  background: var(--sea);
}

.figure:focus-within {
  outline: 2px solid var(--text);
}

input {
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  text-align: center;
}

input:placeholder-shown {
  font: var(--text-sm) / 1.8rem var(--sans);
}

input::placeholder {
  color: var(--dim);
}

.suffix {
  white-space: pre;
}
</style>
