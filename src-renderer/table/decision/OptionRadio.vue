<script setup lang="ts">
import type { Option } from '../../../src-main/engine/prompt.ts'
import { useDraftStore } from '../../stores/draft.ts'
import { optionKey } from './drafting.ts'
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
    :aria-keyshortcuts="optionKey(option, index, draft.options.length)"
    :data-off="option.refusal && `${option.label} is off. ${option.refusal}`"
    @click="draft.choose(option)"
    @change="draft.choose(option)"
  />
  <KeyCap :number="optionKey(option, index, draft.options.length)" />
</template>
