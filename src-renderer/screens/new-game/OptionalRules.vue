<script setup lang="ts">
import type { OptionalRule } from '../../../src-main/engine/module.ts'

const props = defineProps<{ rules: OptionalRule[] }>()
const chosen = defineModel<string[]>({ required: true })

function clashOf(rule: OptionalRule): OptionalRule | undefined {
  return props.rules
    .filter(({ id }) => chosen.value.includes(id))
    .find((other) => other.excludes?.includes(rule.id) === true || rule.excludes?.includes(other.id))
}
</script>

<template>
  <fieldset>
    <legend class="label">Optional rules</legend>
    <label v-for="rule in rules" :key="rule.id" class="check panel">
      <input v-model="chosen" type="checkbox" :value="rule.id" :disabled="clashOf(rule) !== undefined" />
      <span>
        <b>{{ rule.name }}</b> <span class="label">{{ rule.kind }}</span>
        <small class="dim">{{ rule.text }}</small>
        <small v-if="clashOf(rule)" class="bad">Not with {{ clashOf(rule)?.name }}.</small>
      </span>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin-top: 0.75rem;
}

label {
  gap: 0.75rem;
  margin-top: 0.4rem;
  padding: 0.6rem 0.75rem;
}

small {
  display: block;
  font-size: var(--text-sm);
}
</style>
