<script setup lang="ts">
import { useId } from 'vue'
import type { Row } from '../../../src-main/engine/sheet.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import OptionSelect from './OptionSelect.vue'
import RowFields from './RowFields.vue'

defineProps<{ row: Row }>()
const sheet = useSheetStore()
const group = useId()
</script>

<template>
  <div class="choice-row" role="group" :aria-label="row.title">
    <RuleLink class="label" :entry="row.entry">{{ row.title }}</RuleLink>
    <OptionSelect
      v-if="row.look === 'menu'"
      :class="{ set: row.chosen !== row.options[0]?.id }"
      :label="row.title"
      :options="row.options"
      :chosen="row.chosen"
      @choose="sheet.choose(row, $event)"
    />
    <div v-else class="options">
      <label
        v-for="option in row.options"
        :key="option.id"
        class="sheet-control pickable"
        :class="{ set: option.id === row.chosen, refused: option.refusal }"
        :title="option.refusal"
      >
        <input
          type="radio"
          :name="group"
          :checked="option.id === row.chosen"
          :disabled="Boolean(option.refusal)"
          @change="sheet.choose(row, option)"
        />
        <GameIcon v-if="option.icon" :name="option.icon" />{{ option.label }}
      </label>
    </div>
    <RowFields :row />
    <p v-if="row.refusal ?? row.note" class="sheet-small" :class="row.refusal ? 'bad' : 'dim'">
      {{ row.refusal ?? row.note }}
    </p>
  </div>
</template>

<style scoped>
.choice-row {
  --select-width: 100%;

  display: grid;
  grid-template-columns: 4.9rem minmax(0, 1fr);
  gap: 0.3rem;
  align-items: center;
}

.choice-row > :nth-child(n + 3) {
  grid-column: 1 / -1;
}

.label {
  min-height: var(--target);
  text-transform: uppercase;
}

.options {
  display: flex;
  gap: 0.25rem;
}

label {
  display: flex;
  flex: auto;
  gap: 0.25rem;
  align-items: center;
  justify-content: center;
  padding-inline: 0.2rem;
}
</style>
