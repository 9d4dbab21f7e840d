<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import { useCatalogStore } from '../stores/catalog.ts'
import { useRulesStore } from '../stores/rules.ts'
import { useTableStore } from '../stores/table.ts'
import AppMenu from '../ui/AppMenu.vue'
import { counted } from '../ui/words.ts'

const catalog = useCatalogStore()
const table = useTableStore()
const rules = useRulesStore()

const items = computed(() =>
  catalog
    .rulesOf(table.update.game, table.update.rules)
    .map(({ id, name }) => ({ label: name, icon: SlidersHorizontal, run: () => rules.open(id) })),
)
const summary = computed(() => {
  const [first, second] = items.value
  return first && (second ? counted(items.value.length, 'optional rule') : first.label)
})
</script>

<template>
  <AppMenu v-if="summary" :label="`In play: ${summary}`" :items>
    <SlidersHorizontal /><span class="word truncate">{{ summary }}</span>
  </AppMenu>
</template>

<style scoped>
svg {
  color: var(--attention);
}

.word {
  max-width: 8rem;
}
</style>
