<script setup lang="ts">
import type { CareerOverview } from '../../../src-main/host/messages/career.ts'
import { useHostStore } from '../../stores/host.ts'
import { singly } from '../../ui/singly.ts'
import { counted } from '../../ui/words.ts'

defineProps<{ overview: CareerOverview }>()
const emit = defineEmits<{ mended: [] }>()
const host = useHostStore()

const mend = singly(async () => {
  const lost = (await host.ask('career.repair', {}))?.lost
  if (lost === undefined) return
  const loss = lost > 0 ? `, less ${counted(lost, 'game')} that no save or backup holds` : ''
  host.news = { text: `The career is mended${loss}.` }
  emit('mended')
})
</script>

<template>
  <p v-if="overview.damaged > 0" class="panel">
    The record of {{ counted(overview.damaged, 'game') }} is damaged, and is not counted.
    <button class="button" @click="mend()">Mend</button>
  </p>
  <p v-if="overview.missing > 0" class="panel">
    {{ counted(overview.missing, 'finished game') }} could not be counted yet. Either the save is damaged, or
    the disk takes no write.
  </p>
</template>

<style scoped>
p {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.6rem 1.1rem;
  border-color: var(--bad);
}
</style>
