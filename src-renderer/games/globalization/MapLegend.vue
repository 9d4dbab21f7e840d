<script setup lang="ts">
import type { Board } from '../../../src-main/games/globalization/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import { marketColours } from './regions.ts'

defineProps<{ board: Board }>()
</script>

<template>
  <div class="legend dim" :class="{ seated: board.markets.some(({ own }) => own) }">
    <RuleLink entry="regions" class="group">
      <span v-for="({ name, own }, market) in board.markets" :key="name" :class="{ foreign: !own }">
        <i :style="{ background: marketColours[market] }" /> {{ name }}{{ own ? ' (yours)' : '' }}
      </span>
    </RuleLink>
    <RuleLink entry="companies" class="group industries">
      <span v-for="{ name, icon } in board.industries" :key="name"><GameIcon :name="icon" /> {{ name }}</span>
    </RuleLink>
    <RuleLink entry="going-public" class="public">Public</RuleLink>
  </div>
</template>

<style scoped>
.legend,
.group {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  min-height: var(--target);
  font-size: var(--text-xs);
  white-space: nowrap;
}

.legend {
  container: legend / inline-size;
  flex: 1;
}

.industries {
  margin-inline: auto 0;
}

i {
  display: inline-block;
  width: 0.6rem;
  height: 0.6rem;
  border-radius: 0.15rem;
}

.public {
  padding: 0.1rem 0.45rem;
  border: 1px dashed var(--text);
  border-radius: 1rem;
}

@container legend (width < 48rem) {
  .seated .foreign,
  .legend:not(.seated) .industries {
    display: none;
  }
}

@container legend (width < 40rem) {
  .industries {
    display: none;
  }

  .seated .foreign {
    display: inline;
  }
}

@container legend (width < 19rem) {
  .seated .foreign,
  .legend:not(.seated) .group,
  .public {
    display: none;
  }
}

@container legend (width < 6rem) {
  .group {
    display: none;
  }
}
</style>
