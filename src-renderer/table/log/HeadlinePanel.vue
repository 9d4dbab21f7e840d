<script setup lang="ts">
import { ref, useId } from 'vue'
import { useTableStore } from '../../stores/table.ts'
import PlayerMark from '../../ui/PlayerMark.vue'
import SentenceText from '../../ui/SentenceText.vue'
import { useChronicleStore } from '../../stores/chronicle.ts'

/** The page's one `role="log"`. What is put in its slot follows the headlines. */
defineProps<{
  besideLog?: boolean
  /** Where room is short, the eye gets the first headline and the rest on demand. A screen reader gets them all. */
  brief?: boolean
}>()
const isUnfolded = ref(false)
const table = useTableStore()
const chronicle = useChronicleStore()
const title = useId()
</script>

<template>
  <section class="headlines">
    <div class="head">
      <h2 :id="title" class="label">{{ table.update.headlines.title }}</h2>
      <button
        v-if="brief && table.update.headlines.stories.length > 1"
        type="button"
        class="full more dim"
        :aria-expanded="isUnfolded"
        @click="isUnfolded = !isUnfolded"
      >
        {{ isUnfolded ? 'Fewer' : `${table.update.headlines.stories.length - 1} more` }}
      </button>
      <button
        v-if="!besideLog"
        type="button"
        class="full dim"
        aria-haspopup="dialog"
        @click="chronicle.isLogOpen = true"
      >
        Full log
      </button>
    </div>
    <div class="stories" role="log" :aria-labelledby="title" tabindex="0">
      <p
        v-for="({ sentence, seat, figure }, index) in table.update.headlines.stories"
        :key="`${table.update.headlines.title} ${index}`"
        class="story"
        :class="{ 'visually-hidden': brief && !isUnfolded && index > 0 }"
      >
        <PlayerMark :seat aria-hidden="true" />
        <SentenceText :sentence :class="{ 'lead serif': index === 0 }" />
        <b v-if="figure" class="figure" :class="figure.tone === 'neutral' ? 'dim' : figure.tone">
          <span class="visually-hidden">: </span>{{ figure.text }}
        </b>
      </p>
      <slot />
    </div>
  </section>
</template>

<style scoped>
.headlines {
  display: flex;
  flex-direction: column;
  min-height: 0;
  font-size: var(--text-sm);
}

.head {
  display: flex;
  flex: none;
  gap: 0.5rem;
  align-items: center;
  justify-content: space-between;
  min-height: var(--target);
}

.full {
  min-height: var(--target);
  text-decoration: underline;
  text-underline-offset: 0.2em;
  white-space: nowrap;
}

.more {
  margin-left: auto;
}

.full:hover {
  color: var(--text);
}

.stories {
  position: relative;
  min-height: 0;
  overflow: hidden auto;
  outline-offset: -2px;
}

.story {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 0.45rem;
  align-items: center;
  padding-block: 0.14rem;
  animation: break var(--motion);
}

.story :deep(b:not(.figure)) {
  font-weight: 600;
}

.lead {
  font-size: 1rem;
  line-height: 1.2;
}

.story:first-child:has(+ .story) {
  margin-bottom: 0.2rem;
  padding-bottom: 0.35rem;
  border-bottom: 1px solid var(--line);
}

.figure {
  font-weight: 650;
  white-space: nowrap;
}

@keyframes break {
  from {
    opacity: 0;
  }
}
</style>
