<script setup lang="ts">
import { ChevronDown, ChevronRight, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useTableStore } from '../stores/table.ts'
import SwitchField from '../ui/SwitchField.vue'

const table = useTableStore()
const isExpanded = ref(false)
const cards = computed(() => table.update.orders)
const active = computed(() => cards.value.filter(({ on }) => on))
const suggested = computed(() => cards.value.filter((card) => card.suggested))

const suggestedOn = computed({
  get: () => suggested.value.length > 0 && suggested.value.every(({ on }) => on),
  set: (on) =>
    void table.switchOrders(
      suggested.value.map(({ order }) => order),
      on,
    ),
})

/** While the whole suggested set is on, its switch stands for all that are not paused. */
const chips = computed(() =>
  active.value.filter((card) => card.paused || !(suggestedOn.value && card.suggested)),
)
/** More would crowd the panel, and wait in the list. Paused orders are shown first, then those for one crisis or auction. */
const mostChips = 2
const shown = computed(() =>
  chips.value.toSorted((first, second) => Number(first.paused) - Number(second.paused)).slice(-mostChips),
)
</script>

<template>
  <section v-if="cards.length > 0 && !table.update.result" class="orders" aria-label="Standing orders">
    <div class="head">
      <button class="label check" :aria-expanded="isExpanded" @click="isExpanded = !isExpanded">
        <component :is="isExpanded ? ChevronDown : ChevronRight" />
        Standing orders{{ active.length > 0 ? ` · ${active.length}` : '' }}
      </button>
      <SwitchField v-if="suggested.length > 0" v-model="suggestedOn" class="dim">Suggested</SwitchField>
    </div>
    <ul v-if="isExpanded">
      <li v-for="{ order, label, on, paused } in cards" :key="order.id">
        <SwitchField :model-value="on" @update:model-value="table.switchOrders([order], $event)">
          {{ label }}<b v-if="paused" class="paused"> (paused)</b>
        </SwitchField>
      </li>
    </ul>
    <ul v-else-if="chips.length > 0" class="chips">
      <li v-for="{ order, label, paused } in shown" :key="order.id">
        <button
          class="button"
          :aria-label="`Cancel: ${label}${paused ? ' (paused)' : ''}`"
          @click="table.switchOrders([order], false)"
        >
          {{ label }}<b v-if="paused" class="paused" title="Until you have made your next move">(paused)</b
          ><X />
        </button>
      </li>
      <li v-if="chips.length > mostChips">
        <button class="button" @click="isExpanded = true">{{ chips.length - mostChips }} more</button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.orders {
  font-size: var(--text-sm);
}

.head {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.5rem;
  justify-content: space-between;
}

.label {
  gap: 0.15rem;
}

.label:hover {
  color: var(--text);
}

ul {
  margin-top: 0.2rem;
}

.paused {
  color: var(--attention);
}

.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem;
}

.chips .button {
  min-height: var(--target);
  padding: 0.1rem 0.5rem;
  text-align: left;
}
</style>
