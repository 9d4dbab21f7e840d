<script setup lang="ts">
import { computed } from 'vue'
import type { OptionalRule } from '../../../src-main/engine/module.ts'
import OptionBox from './OptionBox.vue'

const props = defineProps<{ rules: OptionalRule[] }>()
const chosen = defineModel<string[]>({ required: true })

const groups = computed(() =>
  [
    { title: 'Optional rules', rules: props.rules.filter(({ kind }) => kind !== 'reading') },
    { title: 'Other readings of the rulebook', rules: props.rules.filter(({ kind }) => kind === 'reading') },
  ].filter(({ rules }) => rules.length > 0),
)

function refusalOf(rule: OptionalRule): string | undefined {
  const clash = props.rules
    .filter(({ id }) => chosen.value.includes(id))
    .find((other) => other.excludes?.includes(rule.id) === true || rule.excludes?.includes(other.id))
  return clash && `Not with ${clash.name}.`
}
</script>

<template>
  <fieldset v-for="group in groups" :key="group.title">
    <legend class="label">{{ group.title }}</legend>
    <OptionBox
      v-for="rule in group.rules"
      :key="rule.id"
      :name="rule.name"
      :kind="rule.kind === 'reading' ? undefined : rule.kind"
      :text="rule.text"
      :refusal="refusalOf(rule)"
      ><input v-model="chosen" type="checkbox" :value="rule.id" :disabled="refusalOf(rule) !== undefined"
    /></OptionBox>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin-top: 0.75rem;
}

label {
  margin-top: 0.4rem;
}
</style>
