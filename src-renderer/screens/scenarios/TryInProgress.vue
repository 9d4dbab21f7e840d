<script setup lang="ts">
import { History } from '@lucide/vue'
import { useTimeAgo } from '@vueuse/core'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { CampaignMap } from '../../../src-main/host/messages/scenarios.ts'
import { medalNames } from '../../ui/medals.ts'

const props = defineProps<{ name: string; game: CampaignMap['inProgress'][number]; leading?: boolean }>()
const when = useTimeAgo(() => props.game.savedAt)
const next = computed(() => props.game.goals.find(({ met }) => !met))
</script>

<template>
  <section class="try panel" aria-label="In progress">
    <History class="icon" />
    <div>
      <p class="label">In progress, {{ when }}</p>
      <p class="serif">{{ name }}, {{ game.round.toLowerCase() }}</p>
      <p class="next dim">
        {{
          next
            ? `Still to do for ${medalNames[next.medal].toLowerCase()}: ${next.text}.`
            : 'Every goal is met for now.'
        }}
      </p>
    </div>
    <RouterLink class="button large" :class="{ primary: leading }" :to="`/table/${game.slot}`"
      >Continue</RouterLink
    >
  </section>
</template>

<style scoped>
.try {
  display: flex;
  gap: 0.9rem;
  align-items: center;
  padding: 0.7rem 1rem;
}

div {
  flex: 1;
  min-width: 0;
}

.icon,
.label {
  color: var(--attention);
}

.icon {
  font-size: 1.5rem;
}

.serif {
  font-size: 1.15rem;
}

.next {
  font-size: var(--text-sm);
}
</style>
