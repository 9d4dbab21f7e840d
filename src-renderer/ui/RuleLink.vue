<script setup lang="ts">
import { useRulesStore } from '../stores/rules.ts'

defineProps<{ entry?: string }>()
const rules = useRulesStore()
</script>

<template>
  <button v-if="entry" type="button" class="rule-link" aria-haspopup="dialog" @click.stop="rules.open(entry)">
    <slot />
  </button>
  <span v-else><slot /></span>
</template>

<style>
:where(.rule-link) {
  border-radius: 0.2rem;
  letter-spacing: inherit;
  text-transform: inherit;
  cursor: help;
}

:where(.rule-link:hover) {
  text-decoration: underline dotted;
  text-underline-offset: 0.2em;
}
</style>
