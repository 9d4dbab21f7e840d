<script setup lang="ts">
import { computed } from 'vue'
import { useCatalogStore } from '../stores/catalog.ts'
import RulesBook from './rules/RulesBook.vue'
import ScreenFrame from './ScreenFrame.vue'
import UnknownGame from './UnknownGame.vue'

const props = defineProps<{ game: string }>()
const catalog = useCatalogStore()
const info = computed(() => catalog.game(props.game))
</script>

<template>
  <ScreenFrame v-if="info" eyebrow="Rules" :title="info.name" :width="66">
    <div class="sheet panel"><RulesBook :key="game" class="book" :game /></div>
  </ScreenFrame>
  <UnknownGame v-else />
</template>

<style scoped>
.sheet {
  position: relative;
  flex: 1 0 18rem;
}

.book {
  position: absolute;
  inset: 1rem;
}
</style>
