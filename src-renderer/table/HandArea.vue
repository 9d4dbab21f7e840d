<script setup lang="ts">
import { computed } from 'vue'
import type { Skin } from '../games/skin.ts'
import { useTableStore } from '../stores/table.ts'
import HandCurtain from './hot-seat/HandCurtain.vue'

defineProps<{ skin: Skin; board: unknown }>()
const table = useTableStore()
const isCurtained = computed(() => table.update.hotSeat && table.update.viewer === 'spectator')
</script>

<template>
  <section aria-label="Hand" :class="{ curtained: isCurtained }">
    <HandCurtain v-if="isCurtained" class="cloth" />
    <component :is="skin.Hand" class="holdings" :board />
  </section>
</template>

<style scoped>
/* Beside the curtain the strip is a spectator's, which shows the course of the game. */
.curtained {
  display: flex;
}

.curtained .cloth {
  flex: 1 1 auto;
  align-content: safe center;
  overflow-y: auto;
}

.curtained .holdings {
  flex: 1 0 14rem;
}

@container tabs (width > 0) {
  .curtained {
    display: block;
  }

  .curtained .cloth,
  .curtained .holdings {
    height: auto;
  }

  .curtained .holdings {
    display: grid;
    min-height: 8.5rem;
  }
}
</style>
