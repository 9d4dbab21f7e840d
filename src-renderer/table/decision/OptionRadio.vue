<script setup lang="ts">
import type { Option } from '../../../src-main/engine/prompt.ts'
import { useDraftStore } from '../../stores/draft.ts'
import KeyCap from './KeyCap.vue'

defineProps<{ option: Option; index: number }>()
const draft = useDraftStore()
</script>

<template>
  <input
    type="radio"
    name="option"
    :checked="option.id === draft.option?.id"
    :disabled="Boolean(option.refusal)"
    :aria-keyshortcuts="index < 9 ? String(index + 1) : undefined"
    @change="draft.choose(option)"
  />
  <KeyCap :index />
</template>
