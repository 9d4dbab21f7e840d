<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useTableStore } from '../../stores/table.ts'
import SentenceText from '../../ui/SentenceText.vue'

/** While the curtain is up: whose hand this is, and what is for their eyes alone. */
const table = useTableStore()
const lifted = computed(() => {
  const { hotSeat, viewer, seats } = table.update
  return hotSeat && viewer !== 'spectator' ? { ...hotSeat, name: seats[viewer]?.name } : null
})
</script>

<template>
  <section v-if="lifted" aria-labelledby="open-hand">
    <div class="head">
      <h2 id="open-hand" class="label truncate">For {{ lifted.name }} only</h2>
      <button class="button" @click="table.lift(null)"><EyeOff />Hide my hand</button>
    </div>
    <p v-for="{ id, sentence } in lifted.news.toReversed()" :key="id"><SentenceText :sentence /></p>
  </section>
</template>

<style scoped>
.head {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
}

h2 {
  color: var(--attention);
}

button {
  flex: none;
}

p {
  padding-top: 0.2rem;
  font-size: var(--text-sm);
}
</style>
