<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import type { ChallengeCard } from '../../../src-main/host/messages/challenges.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import MedalIcon from '../../ui/MedalIcon.vue'
import { medalNames, medalsUpTo } from '../../ui/medals.ts'

const props = defineProps<{ card: ChallengeCard; disabled: boolean }>()
defineEmits<{ again: [] }>()
const catalog = useCatalogStore()

const summary = computed(() => {
  if (!props.card.best) return 'Not yet finished by your own play'
  const { game, medal, margin, tries } = props.card.best
  const lead = `${margin > 0 ? '+' : ''}${catalog.score(game, margin)}`
  return `${medal ? medalNames[medal] : 'No medal'} · margin ${lead}${tries > 1 ? ` · ${tries} tries` : ''}`
})
</script>

<template>
  <li class="panel">
    <span class="medals">
      <MedalIcon v-for="{ medal, won } in medalsUpTo(card.best?.medal)" :key="medal" :medal :unlit="!won" />
    </span>
    <div>
      <b>{{ card.code }}</b>
      <p class="dim">{{ summary }}</p>
    </div>
    <button class="button" :aria-label="`Play ${card.code} again`" :disabled @click="$emit('again')">
      <RotateCcw />Again
    </button>
  </li>
</template>

<style scoped>
li {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  padding: 0.6rem 1rem;
}

.medals {
  display: flex;
  font-size: 1.2rem;
}

div {
  flex: 1;
  min-width: 0;
}

b {
  letter-spacing: 0.08em;
  user-select: all;
}

p {
  font-size: var(--text-sm);
}
</style>
