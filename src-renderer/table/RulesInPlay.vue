<script setup lang="ts">
import { Landmark, Layers, Scale, SlidersHorizontal } from '@lucide/vue'
import { computed } from 'vue'
import { useCatalogStore } from '../stores/catalog.ts'
import { useRulesStore } from '../stores/rules.ts'
import { useTableStore } from '../stores/table.ts'
import AppMenu from '../ui/AppMenu.vue'
import { counted } from '../ui/words.ts'

const catalog = useCatalogStore()
const table = useTableStore()
const rules = useRulesStore()

const ruleItems = computed(() =>
  catalog
    .rulesOf(table.update.game, table.update.rules)
    .map(({ id, name }) => ({ label: name, icon: SlidersHorizontal, run: () => rules.open(id) })),
)
const summary = computed(() => {
  const [first, second] = ruleItems.value
  return first && (second ? counted(ruleItems.value.length, 'optional rule') : first.label)
})
const packItems = computed(() => {
  const { game, pack } = table.update
  const label = `${catalog.game(game)?.packNoun ?? 'Pack'}: ${pack ?? ''}`
  return pack ? [{ label, icon: Layers, run: () => rules.open('companies') }] : []
})
const handicapItems = computed(() =>
  table.update.seats.flatMap(({ name }, seat) => {
    const gift = table.update.handicaps[seat]
    return gift
      ? [{ label: `Handicap: ${name} ${gift}`, icon: Scale, run: () => rules.open('handicaps') }]
      : []
  }),
)
const handicaps = computed(() => ['', 'Handicap'][handicapItems.value.length] ?? 'Handicaps')
const legacyItems = computed(() =>
  table.update.legacies.map(({ seat, name, entry }) => ({
    label: `${table.update.seats[seat]?.name ?? ''}: ${name}`,
    icon: Landmark,
    run: () => rules.open(entry),
  })),
)
const inPlay = computed(() =>
  [legacyItems.value.length > 0 && 'Legacies', handicaps.value, table.update.pack, summary.value]
    .filter(Boolean)
    .join(' · '),
)
</script>

<template>
  <AppMenu
    v-if="inPlay"
    :label="`In play: ${inPlay}`"
    :items="[...legacyItems, ...handicapItems, ...packItems, ...ruleItems]"
  >
    <component :is="table.update.pack ? Layers : SlidersHorizontal" /><span class="word truncate">{{
      inPlay
    }}</span>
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
