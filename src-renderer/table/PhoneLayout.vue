<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { ref, useTemplateRef } from 'vue'
import type { Skin } from '../games/skin.ts'
import { useDraftStore } from '../stores/draft.ts'
import { useSheetStore } from '../stores/sheet.ts'
import { useTableStore } from '../stores/table.ts'
import { useScrollReset } from '../ui/frames.ts'
import GuideNote from './GuideNote.vue'
import HandArea from './HandArea.vue'
import OpenHand from './hot-seat/OpenHand.vue'
import EventSpotlight from './log/EventSpotlight.vue'
import FullLog from './log/FullLog.vue'
import HeadlinePanel from './log/HeadlinePanel.vue'
import LatestLines from './log/LatestLines.vue'
import RivalsRecap from './log/RivalsRecap.vue'
import StandingOrders from './StandingOrders.vue'

const { firstTab = 'Play' } = defineProps<{ skin: Skin; board: unknown; firstTab?: string }>()
const draft = useDraftStore()
const sheet = useSheetStore()
const table = useTableStore()
const tab = ref(firstTab)
const play = useTemplateRef<HTMLElement>('play')
const showPlay = () => (tab.value = 'Play')

useScrollReset(play, () => draft.key)
</script>

<template>
  <TabsRoot v-model="tab" as="main" class="phone" :unmount-on-hide="false">
    <TabsList class="tabs" aria-label="Table">
      <TabsTrigger v-for="name in ['Play', 'Board', 'Log']" :key="name" :value="name">{{ name }}</TabsTrigger>
    </TabsList>
    <component :is="skin.Score" :board />
    <TabsContent value="Play" class="tab" tabindex="-1">
      <GuideNote class="tip" />
      <div ref="play" class="play scroller">
        <slot name="panel" />
        <OpenHand class="padded" />
        <RivalsRecap class="padded" />
        <HeadlinePanel
          v-if="tab === 'Play'"
          class="latest padded"
          :class="{ last: draft.decision || table.curtained }"
        >
          <LatestLines class="under" :own="skin.holdsHeadlines && !!draft.decision" />
        </HeadlinePanel>
        <StandingOrders class="padded" />
        <HandArea class="hand" :skin :board />
      </div>
    </TabsContent>
    <TabsContent value="Board" class="tab scroller">
      <div class="board"><slot name="board" /></div>
      <HeadlinePanel v-if="tab === 'Board'" class="news padded" />
      <div v-if="skin.Aside" class="padded"><component :is="skin.Aside" :board /></div>
    </TabsContent>
    <TabsContent value="Log" class="tab scroller">
      <template v-if="tab === 'Log'">
        <HeadlinePanel class="news padded" beside-log />
        <FullLog class="padded" />
      </template>
    </TabsContent>
    <div class="spotlight-place"><EventSpotlight /></div>
    <div class="foot">
      <button v-if="tab !== 'Play' && draft.decision" class="reminder truncate" @click="showPlay">
        {{ sheet.shown ? 'Your move' : draft.decision.eyebrow }}:
        <b>{{ (sheet.shown ?? draft.decision).title }}</b>
      </button>
      <slot name="bar" />
    </div>
  </TabsRoot>
</template>

<style scoped>
.phone,
.tab:not([hidden]),
.play {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  background-color: var(--panel);
}

.tabs {
  display: flex;
  border-bottom: 1px solid var(--line);
  background: var(--ground);
}

.tabs button {
  flex: 1;
  min-height: 2.5rem;
  padding: 0.6rem;
  color: var(--dim);
  font-weight: 600;
  text-align: center;
  outline-offset: -2px;
}

.tabs [aria-selected='true'] {
  box-shadow: inset 0 -2px var(--attention);
  color: var(--text);
}

.play > :deep(:first-child) {
  flex: 1 0 auto;
  background: none;
}

.play:has(> .latest:not(.last)) > :deep(:first-child) {
  flex-grow: 0;
}

.latest {
  flex: 1 0 11rem;
}

/* A decision and the hand come first. */
.latest.last {
  flex: none;
  order: 1;
}

.under {
  margin-top: 0.5rem;
}

.tip {
  margin: 0.5rem 0.5rem 0;
}

.padded {
  padding: 0.4rem 0.875rem;
}

.news {
  flex: none;
}

.board,
.hand {
  position: relative;
  isolation: isolate;
}

.board {
  flex: 1 0 38rem;
  container-type: size;
}

.hand {
  flex: none;
  container-type: inline-size;
  border-top: 1px solid var(--line);
  background: var(--ground);
}

.foot {
  position: relative;
  padding-top: 0.25rem;
  border-top: 1px solid var(--line);
}

/* Over the header and the tabs, where nothing is asked. */
.spotlight-place {
  position: absolute;
  inset: 0 0 auto;
  height: 5.25rem;
  overflow: clip;
  font-size: var(--text-sm);
  pointer-events: none;
}

.reminder {
  display: block;
  width: 100%;
  padding: 0.25rem 0.875rem;
  font-size: var(--text-sm);
}
</style>
