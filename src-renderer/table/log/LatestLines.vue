<script setup lang="ts">
import { computed } from 'vue'
import { useLogStore } from '../../stores/log.ts'
import { useTableStore } from '../../stores/table.ts'
import LogRow from './LogRow.vue'
import { concerns } from './news.ts'

/** The end of the log. `own` leaves out what rivals did among themselves, for a board that shows that itself. */
const { own } = defineProps<{ own?: boolean }>()
const most = { own: 6, all: 12 }

const log = useLogStore()
const table = useTableStore()
const lines = computed(() => {
  const { viewer } = table.update
  const showsAll = !own || viewer === 'spectator'
  return log.told
    .filter(
      (entry) =>
        entry.weight !== 'heading' && (showsAll || entry.actor === undefined || concerns(viewer, entry)),
    )
    .slice(showsAll ? -most.all : -most.own)
})
</script>

<template>
  <!-- SpokenLines reads these out, wherever they are on show. -->
  <section class="latest" aria-label="Latest moves" aria-live="off">
    <h2 class="label">Latest moves</h2>
    <div class="lines dim">
      <LogRow v-for="line in lines" :key="line.id" :line />
    </div>
  </section>
</template>

<style scoped>
.latest {
  display: flex;
  flex-direction: column;
  gap: 0.35rem;
}

/* Only to the eye is the newest on top. */
.lines {
  display: flex;
  flex-direction: column-reverse;
  font-size: var(--text-sm);
}
</style>
