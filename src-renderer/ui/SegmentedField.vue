<script setup lang="ts" generic="Value extends string">
import { useId } from 'vue'

defineProps<{ label: string; choices: Record<Value, string> }>()
const value = defineModel<Value>({ required: true })
const group = useId()
</script>

<template>
  <fieldset>
    <legend class="label">{{ label }}</legend>
    <div class="segments">
      <label
        v-for="(name, choice) in choices"
        :key="choice"
        class="pickable"
        :class="{ picked: choice === value }"
      >
        <input v-model="value" type="radio" :name="group" :value="choice" />{{ name }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.segments {
  display: flex;
  gap: 0.2rem;
  margin-top: 0.35rem;
  padding: 0.2rem;
  border-radius: var(--radius);
  background: var(--sea);
}

label {
  flex: 1;
  align-content: center;
  padding: 0.45rem;
  border-radius: var(--radius-sm);
  text-align: center;
}

.picked {
  background: var(--attention);
  color: var(--ink);
  font-weight: 650;
}
</style>
