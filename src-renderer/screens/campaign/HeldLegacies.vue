<script setup lang="ts">
import type { CampaignPage } from '../../../src-main/host/messages/campaign.ts'
import LegacyEffects from './LegacyEffects.vue'
import { colourOf, ranked } from './players.ts'

defineProps<{ page: CampaignPage }>()
</script>

<template>
  <section v-if="page.players.some(({ legacies }) => legacies)" class="panel" aria-labelledby="legacies">
    <h2 id="legacies" class="label">Legacies</h2>
    <div v-if="page.players.some(({ legacies = [] }) => legacies.length > 0)" class="holders">
      <div
        v-for="{ player, name, legacies = [] } in ranked(page)"
        :key="player"
        :style="{ borderColor: colourOf(player) }"
      >
        <h3 class="serif">{{ name }}</h3>
        <details v-for="legacy in legacies" :key="legacy.id">
          <summary>{{ legacy.name }}</summary>
          <LegacyEffects :legacy />
        </details>
        <p v-if="legacies.length === 0" class="dim">None yet</p>
      </div>
    </div>
    <p v-else class="dim">After each game every player takes one, last place first.</p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 0.5rem;
  padding: 0.8rem 1rem;
}

.holders {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
  gap: 0.75rem;
  overflow-wrap: anywhere;
}

.holders > div {
  padding-left: 0.65rem;
  border-left: 3px solid;
}

h3 {
  font-size: 1.05rem;
}

summary {
  padding-block: 0.2rem;
  cursor: pointer;
}
</style>
