<script setup lang="ts">
import { Factory } from '@lucide/vue'
import type { CompanyCard } from '../../../src-main/games/globalization/present/board-types.ts'
import PlayerMark from '../../ui/PlayerMark.vue'
import CardChip from './CardChip.vue'
import { lookOf } from './regions.ts'
import StackMark from './StackMark.vue'

/** `inHand` makes it a control for the open decision, and drops the owner's mark. */
defineProps<{ company: CompanyCard; inHand?: boolean }>()
</script>

<template>
  <CardChip
    :name="company.name"
    :icon="company.icon"
    :entry="company.entry"
    :colour="lookOf(company.region).colour"
    :target="inHand ? company.target : undefined"
    :hint="
      [company.name, company.industry, company.region, company.draws, company.costs, company.status].join(
        ' · ',
      )
    "
  >
    <Factory v-if="company.factory" role="img" aria-label="with a factory" />
    <StackMark v-if="company.stack" :stack="company.stack" />
    <span class="value">{{ company.value }}</span>
    <span class="rank">{{ company.rank }}</span>
    <PlayerMark v-if="!inHand && company.owner !== null" :seat="company.owner" />
  </CardChip>
</template>

<style scoped>
.rank {
  display: none;
}

/* A narrow chip shows the rank, as the map does, to leave room for the name. */
@container card (width < 10rem) {
  .value {
    display: none;
  }

  .rank {
    display: inline;
  }
}

@container card (width < 5rem) {
  .lucide,
  .stack-mark {
    display: none;
  }
}

.player-mark {
  box-shadow: 0 0 0 1px var(--ground);
}
</style>
