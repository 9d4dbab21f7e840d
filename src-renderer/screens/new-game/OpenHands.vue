<script setup lang="ts">
import { computed } from 'vue'
import type { NewGame } from '../../../src-main/host/messages/inputs.ts'
import OptionBox from './OptionBox.vue'

const props = defineProps<{ seats: Pick<NewGame['seats'][number], 'bot' | 'lan'>[] }>()
const open = defineModel<boolean>({ required: true })
const hasSeveralPeople = computed(() => props.seats.filter(({ bot }) => !bot).length > 1)
</script>

<template>
  <OptionBox
    v-if="hasSeveralPeople"
    name="Open hands"
    text="People who share a device see each other’s cards, with no curtain between turns."
    ><input v-model="open" type="checkbox"
  /></OptionBox>
</template>
