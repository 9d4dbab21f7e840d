<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { PickField } from '../../../src-main/engine/prompt.ts'
import type { Row } from '../../../src-main/engine/sheet.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { isPicked } from '../decision/drafting.ts'
import { chosenIn, valueIn } from './editing.ts'
import OptionSelect from './OptionSelect.vue'

/** The fields of a row's chosen option. `brief` leaves out their names, and the long lists. */
const props = defineProps<{ row: Row; brief?: boolean }>()
const sheet = useSheetStore()
const fields = computed(
  () => chosenIn(props.row)?.fields.filter(({ type }) => !props.brief || type !== 'many') ?? [],
)
const valueOf = (key: string) => valueIn(props.row.action, key)

function listed({ choices }: PickField) {
  return choices.map((choice) => ({
    ...choice,
    id: String(choice.value),
    label: choice.detail && !props.brief ? `${choice.label} (${choice.detail})` : choice.label,
  }))
}
</script>

<template>
  <div
    v-for="field in fields"
    :key="field.key"
    class="field"
    :class="[field.type, { brief }]"
    role="group"
    :title="brief ? field.label : undefined"
    :aria-label="`${row.title}: ${field.label}`"
  >
    <span v-if="!brief" class="name dim sheet-small" aria-hidden="true">{{ field.label }}</span>
    <span v-if="field.type === 'amount'" class="stepper sheet-control">
      <button
        aria-label="Less"
        data-repeats
        :aria-disabled="valueOf(field.key) === field.min"
        @click="sheet.step(row, field, -1)"
      >
        <Minus />
      </button>
      <output>{{ field.prefix }}{{ valueOf(field.key) }}{{ field.suffix }}</output>
      <button
        aria-label="More"
        data-repeats
        :aria-disabled="valueOf(field.key) === field.max"
        @click="sheet.step(row, field, 1)"
      >
        <Plus />
      </button>
    </span>
    <OptionSelect
      v-else-if="field.type === 'one'"
      :label="field.label"
      :options="listed(field)"
      :chosen="String(valueOf(field.key))"
      @choose="sheet.pick(row, field, $event)"
    />
    <template v-else>
      <label
        v-for="choice in field.choices"
        :key="String(choice.value)"
        class="chip sheet-control pickable"
        :class="{ set: isPicked(valueOf(field.key), choice) }"
        :title="choice.detail"
      >
        <input
          type="checkbox"
          :checked="isPicked(valueOf(field.key), choice)"
          @change="sheet.pick(row, field, choice)"
        />
        {{ choice.label }}
      </label>
    </template>
  </div>
</template>

<style scoped>
.field {
  --select-width: min(13rem, 70%);

  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
  align-items: center;
}

.field.brief {
  flex: none;
}

.brief > select {
  width: auto;
  max-width: clamp(7rem, 10cqw, 9.5rem);
  field-sizing: content;
}

.name {
  flex: 1;
}

.many .name {
  flex-basis: 100%;
}

.chip,
.stepper {
  display: flex;
  align-items: center;
}

.chip:not(.set) {
  color: var(--dim);
  font-weight: 400;
}

.stepper {
  align-items: stretch;
  padding: 0;
}

.stepper button {
  display: grid;
  place-items: center;
  min-width: max(1.75rem, var(--target));
  border-radius: inherit;
}

.stepper button[aria-disabled='true'] {
  opacity: 0.45;
}

output {
  align-self: center;
  min-width: 2.6rem;
  text-align: center;
}

@media (pointer: coarse) {
  .stepper button {
    min-width: 2.75rem;
  }
}
</style>
