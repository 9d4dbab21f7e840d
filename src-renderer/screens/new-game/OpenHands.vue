<script setup lang="ts">
import type { NewGame } from '../../../src-main/host/messages/inputs.ts'
import OptionBox from './OptionBox.vue'
import { hasSeveralPeople } from './seating.ts'

defineProps<{ seats: Pick<NewGame['seats'][number], 'bot' | 'lan'>[] }>()
const open = defineModel<boolean>({ required: true })
</script>

<template>
  <OptionBox
    v-if="hasSeveralPeople(seats)"
    name="Open hands"
    text="People who share a device see each other’s cards, with no curtain between turns."
    ><input v-model="open" type="checkbox"
  /></OptionBox>
</template>
