<script setup lang="ts">
import { computed } from 'vue'
import { skinOf } from '../../games/index.ts'
import { useTableStore } from '../../stores/table.ts'
import PlayerMark from '../../ui/PlayerMark.vue'

/** Takes the map's place: each other seat's strip, as that player saw it. */
defineProps<{ boards: unknown[] }>()
const table = useTableStore()
const skin = computed(() => skinOf(table.update.game))
const others = computed(() =>
  table.update.seats
    .map(({ name }, seat) => ({ name, seat }))
    .filter(({ seat }) => seat !== table.update.viewer),
)
</script>

<template>
  <div class="hands" role="group" aria-label="All hands" tabindex="0">
    <section v-for="{ name, seat } in others" :key="seat" :aria-label="`${name}’s cards`">
      <h2 class="serif"><PlayerMark :seat aria-hidden="true" />{{ name }}</h2>
      <div class="strip"><component :is="skin?.Hand" :board="boards[seat]" rival /></div>
    </section>
  </div>
</template>

<style scoped>
.hands {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
  background: var(--ground);
  outline-offset: -2px;
}

section + section {
  border-top: 1px solid var(--line);
}

h2 {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  padding: 0.6rem 1rem 0;
  font-size: var(--text-lg);
  overflow-wrap: anywhere;
}

.strip {
  position: relative;
  container-type: inline-size;
}

@container table (width >= 56.25rem) {
  .strip {
    height: 10rem;
    container-type: size;
  }
}
</style>
