<script setup lang="ts">
import { computed } from 'vue'
import type { CrisisChip } from '../../../src-main/games/global-resolution/present/board-types.ts'
import GameIcon from '../../ui/GameIcon.vue'
import { groupsOf } from '../../ui/groups.ts'
import RuleLink from '../../ui/RuleLink.vue'
import BoardPopover from './BoardPopover.vue'
import CardList from './CardList.vue'

const { crises } = defineProps<{ crises: CrisisChip[]; owner: string }>()

/** More than this many are counted by type, so that a nation's card never outgrows its place. */
const mostNamed = 2

const kinds = computed(() =>
  groupsOf(crises, ({ kind }) => kind).map(([kind, cards]) => ({
    kind,
    icon: cards[0]?.icon ?? 'crisis',
    count: cards.length,
    current: cards.some(({ current }) => current),
  })),
)

const faces = computed(() => crises.map((crisis) => ({ ...crisis, lines: [crisis.status] })))
</script>

<template>
  <BoardPopover v-if="crises.length > mostNamed" :title="`${owner}: ${crises.length} open crises`">
    <template #trigger>
      <button type="button" class="crises counted">
        <span class="visually-hidden">{{ owner }}’s open crises:</span>
        <span
          v-for="{ kind, icon, count, current } in kinds"
          :key="kind"
          :title="kind"
          class="chip"
          :class="{ current }"
        >
          <GameIcon :name="icon" />{{ count }} <span class="visually-hidden">{{ kind }}</span>
        </span>
      </button>
    </template>
    <CardList :cards="faces" />
  </BoardPopover>
  <div v-else-if="crises.length > 0" class="crises">
    <RuleLink
      v-for="crisis in crises"
      :key="crisis.entry"
      class="chip"
      :class="{ current: crisis.current }"
      :entry="crisis.entry"
      :title="`${crisis.name}: ${crisis.status}`"
    >
      <GameIcon :name="crisis.icon" />
      <span v-if="crisis.figure && crises.length > 1" class="visually-hidden">{{ crisis.name }}</span>
      <span v-else class="truncate">{{ crisis.name }}</span>
      <b v-if="crisis.figure">{{ crisis.figure }}</b>
    </RuleLink>
  </div>
</template>

<style scoped>
.crises {
  position: relative;
  display: flex;
  gap: 0.2rem;
  width: 100%;
  margin-top: 0.25rem;
  border-radius: 0.375rem;
}

.counted {
  flex-wrap: wrap;
}

.counted:hover {
  filter: brightness(1.25);
}

.chip {
  position: relative;
  display: inline-flex;
  flex: none;
  gap: 0.22rem;
  align-items: center;
  min-width: 0;
  min-height: 1.5rem;
  padding: 0 0.35rem;
  border-radius: 0.375rem;
  background: color-mix(in srgb, var(--bad) 15%, transparent);
  color: #ffb9af;
  font-size: var(--text-xs);
  white-space: nowrap;
  animation: strike var(--motion);
}

/* Two names share the room evenly, so that a long one cannot crowd out a short one. */
.chip:has(.truncate) {
  flex: 1;
  max-width: max-content;
}

.counted .chip {
  gap: 0.12rem;
  padding: 0 0.25rem;
  font-weight: 650;
}

.chip b {
  font-weight: 650;
}

.current {
  box-shadow: inset 0 0 0 1px var(--attention);
  color: var(--text);
}

@keyframes strike {
  from {
    opacity: 0;
    scale: 1.3;
  }
}
</style>
