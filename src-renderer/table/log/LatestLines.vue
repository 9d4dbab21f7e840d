<script setup lang="ts">
import { computed } from 'vue'
import { useLogStore } from '../../stores/log.ts'
import SentenceText from '../../ui/SentenceText.vue'

/** The top of the log, for a layout that keeps the log itself out of sight. It fills what room is spare. */
const most = 20

const log = useLogStore()
const lines = computed(() =>
  log.entries
    .slice(-most)
    .filter(({ weight }) => weight !== 'heading')
    .reverse(),
)
</script>

<template>
  <section class="latest" aria-labelledby="latest-title">
    <h2 id="latest-title" class="label">Latest moves</h2>
    <div class="lines dim">
      <p v-for="{ id, sentence } in lines" :key="id"><SentenceText :sentence plain /></p>
    </div>
  </section>
</template>

<style scoped>
.latest {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
}

.lines {
  flex: 1 1 0;
  overflow: hidden;
  font-size: var(--text-sm);
  mask-image: linear-gradient(to top, transparent, #000 1.5rem);
}

p {
  margin-bottom: 0.35rem;
}
</style>
