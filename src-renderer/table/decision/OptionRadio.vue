<script setup lang="ts">
import type { Option } from '../../../src-main/engine/prompt.ts'
import { useDraftStore } from '../../stores/draft.ts'
import { numberKey } from './drafting.ts'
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
    :aria-keyshortcuts="numberKey(index, draft.options.length)"
    @change="draft.choose(option)"
  />
  <KeyCap :number="numberKey(index, draft.options.length)" />
</template>
