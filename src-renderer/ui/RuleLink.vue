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
