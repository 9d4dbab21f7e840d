<script setup lang="ts">
import type { CampaignPage } from '../../../src-main/host/messages/campaign.ts'

/** A pick between games. The default slot holds its fieldsets, each with a `.tiles` of choices. */
defineProps<{ page: CampaignPage; order: number[]; button: string }>()
defineEmits<{ pick: [] }>()
</script>

<template>
  <form @submit.prevent="$emit('pick')">
    <slot />
    <p class="dim">
      The last in the standings picks first, and lots break ties:
      {{ order.map((player) => page.players[player]?.name).join(', then ') }}.
    </p>
    <button class="button large primary">{{ button }}</button>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem 1rem;
  align-items: center;
  width: 100%;
  overflow-wrap: anywhere;
}

:slotted(fieldset) {
  width: 100%;
}

:slotted(legend) {
  margin-bottom: 0.4rem;
  font-weight: 650;
}

:slotted(.tiles) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--tile, 9.5rem), 1fr));
  gap: 0.4rem;
}

:slotted(small),
p {
  font-size: var(--text-sm);
}

p {
  flex: 1000 1 16rem;
}

.button {
  flex: 1 0 auto;
  max-width: 100%;
}
</style>
