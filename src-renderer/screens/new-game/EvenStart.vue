<script setup lang="ts">
import { computed } from 'vue'
import type { OptionalRule } from '../../../src-main/engine/module.ts'
import SwitchField from '../../ui/SwitchField.vue'

const props = defineProps<{ rule: OptionalRule; note?: string | null }>()
const chosen = defineModel<string[]>({ required: true })

const isOn = computed({
  get: () => chosen.value.includes(props.rule.id),
  set(on) {
    const others = chosen.value.filter((id) => id !== props.rule.id)
    chosen.value = on ? [...others, props.rule.id] : others
  },
})
</script>

<template>
  <p class="dim">Chances are measured among players of equal skill. {{ note }}</p>
  <div class="even panel">
    <SwitchField v-model="isOn">
      <b>{{ rule.name }}</b>
      <small class="dim">{{ rule.text }}</small>
    </SwitchField>
  </div>
</template>

<style scoped>
p {
  margin-bottom: 0.35rem;
}

p,
small {
  display: block;
  font-size: var(--text-sm);
}

.even :deep([role='switch']) {
  gap: 0.75rem;
  width: 100%;
  padding: 0.6rem 0.75rem;
  text-align: left;
}
</style>
