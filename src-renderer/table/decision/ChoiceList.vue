<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, useId } from 'vue'
import type { Choice, PickField } from '../../../src-main/engine/prompt.ts'
import { useDraftStore } from '../../stores/draft.ts'
import GameIcon from '../../ui/GameIcon.vue'
import LineIcon from '../../ui/LineIcon.vue'
import { isPicked, numberedField, numberKey } from './drafting.ts'
import KeyCap from './KeyCap.vue'

const props = defineProps<{ field: PickField }>()
const draft = useDraftStore()
const group = useId()
const value = computed(() => draft.values[props.field.key])
const isMany = computed(() => props.field.type === 'many' || props.field.several)
const isBrief = computed(() =>
  props.field.choices.every(({ label, detail, refusal }) => !detail && !refusal && label.length <= 16),
)

function keyFor(index: number): string | undefined {
  const { field } = props
  return numberedField(draft.options)?.key === field.key ? numberKey(index, field.choices.length) : undefined
}

/** A tick that the draft keeps must stay in its box too. */
function pick({ target }: Event, choice: Choice): void {
  draft.pick(props.field, choice)
  if (target instanceof HTMLInputElement) target.checked = isPicked(value.value, choice)
}
</script>

<template>
  <fieldset>
    <legend class="dim">{{ field.label }}</legend>
    <div class="choices" :class="{ brief: isBrief }">
      <label
        v-for="(choice, index) in field.choices"
        :key="String(choice.value)"
        class="choice pickable"
        :class="{ picked: isPicked(value, choice), refused: choice.refusal }"
      >
        <input
          :type="isMany ? 'checkbox' : 'radio'"
          :name="group"
          :checked="isPicked(value, choice)"
          :disabled="Boolean(choice.refusal)"
          :aria-keyshortcuts="keyFor(index)"
          :data-off="choice.refusal && `${choice.label} is off. ${choice.refusal}`"
          @click="draft.balked = null"
          @change="pick($event, choice)"
        />
        <KeyCap v-if="keyFor(index)" :number="keyFor(index)" />
        <GameIcon v-else-if="choice.icon" :name="choice.icon" />
        <span class="words">
          <b>{{ choice.label }}</b>
          <small v-if="choice.refusal ?? choice.detail" class="dim">{{
            choice.refusal ?? choice.detail
          }}</small>
        </span>
        <LineIcon v-if="isMany" class="tick" :glyph="Check" />
      </label>
    </div>
    <p v-if="field.choices.length === 0" class="dim">None</p>
  </fieldset>
</template>

<style scoped>
fieldset {
  font-size: var(--text-sm);
}

legend {
  margin-bottom: 0.25rem;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  gap: 0.25rem;
}

.choices.brief {
  display: flex;
  flex-wrap: wrap;
}

.choice {
  display: flex;
  flex: auto;
  gap: 0.35rem;
  align-items: center;
  min-height: max(1.875rem, var(--target));
  padding: 0.2rem 0.45rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--panel);
}

.choice.picked {
  border-color: var(--attention);
  background: color-mix(in srgb, var(--attention) 14%, var(--panel));
}

.words {
  display: grid;
  flex: 1;
  line-height: 1.25;
  overflow-wrap: anywhere;
}

b {
  font-weight: 600;
}

small {
  font-size: var(--text-xs);
}

.tick {
  padding: 1px;
  border: 1px solid var(--dim);
  border-radius: 0.2rem;
  color: transparent;
  stroke-width: 4;
}

.picked .tick {
  border-color: var(--attention);
  background: var(--attention);
  color: var(--ink);
}
</style>
