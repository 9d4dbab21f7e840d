<script setup lang="ts">
import { Check, CircleHelp } from '@lucide/vue'
import { computed, useId } from 'vue'
import type { Target } from '../../src-main/engine/prompt.ts'
import GameIcon from '../ui/GameIcon.vue'
import LineIcon from '../ui/LineIcon.vue'
import RuleLink from '../ui/RuleLink.vue'
import { useSheetTargets } from './sheet/targets.ts'
import { useTargets } from './targets.ts'

/**
 * A click chooses the card while the decision offers its `target`, and otherwise opens its rule.
 * The head takes the icon's own colour unless given one. `--card-width` and `--card-head` size it.
 */
const props = defineProps<{
  title: string
  icon: string
  colour?: string
  figure?: string
  target?: Target
  entry?: string
  /** The key that chooses it. */
  shortcut?: string
}>()

const targets = useTargets()
const state = computed(() => (props.target ? targets.state(props.target) : null))
const onSheet = useSheetTargets()
const mark = computed(() => (props.target ? onSheet.mark(props.target) : undefined))
const longestWord = computed(() => Math.max(...props.title.split(/[\s-]/).map(({ length }) => length)))
const textId = useId()
</script>

<template>
  <div class="playing-card" :class="state">
    <div class="head" :class="{ figured: figure }">
      <GameIcon class="art" :name="icon" tile :style="colour ? { background: colour } : undefined" />
      <span v-if="figure" class="figure serif">{{ figure }}</span>
    </div>
    <p class="title serif" :style="{ '--letters': longestWord }">{{ title }}</p>
    <div :id="textId" class="text">
      <slot /><span v-if="mark" class="visually-hidden">{{ mark.label }}</span>
    </div>
    <button
      v-if="target && state"
      type="button"
      class="cover"
      :aria-label="title"
      :aria-describedby="textId"
      :aria-pressed="state === 'chosen'"
      :aria-keyshortcuts="shortcut"
      @click="targets.pick(target)"
    />
    <span v-if="mark" class="mark" aria-hidden="true"
      ><GameIcon v-if="mark.icon" :name="mark.icon" />{{ mark.place }}</span
    >
    <LineIcon v-else-if="state === 'chosen'" class="tick" :glyph="Check" />
    <RuleLink v-if="entry" :entry :class="state ? 'help' : 'cover'">
      <LineIcon v-if="state" :glyph="CircleHelp" />
      <span class="visually-hidden">Rule for {{ title }}</span>
    </RuleLink>
  </div>
</template>

<style scoped>
.playing-card {
  container: card / inline-size;
  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  width: var(--card-width, 7rem);
  border-radius: 0.625rem;
  background: var(--paper);
  box-shadow: 0 0.2rem 0.6rem rgb(0 0 0 / 35%);
  color: var(--ink);
  transition: translate 120ms;
}

.title,
.text {
  --margin: 0.5rem;
  --size: var(--text-sm);
}

.open:hover,
.chosen {
  translate: 0 -0.2rem;
}

.chosen {
  box-shadow:
    0 0 0 2px var(--ground),
    0 0 0 4px var(--attention);
}

.head {
  position: relative;
  height: var(--card-head, 2.875rem);
  min-height: 1.25rem;
  color: #fff;
}

.art {
  display: grid;
  width: 100%;
  height: 100%;
  border-radius: 0.625rem 0.625rem 0 0;
  font-size: min(1.4rem, var(--card-head, 2.875rem) * 0.62);
}

.figured .art {
  justify-items: start;
  padding-left: 0.5rem;
}

.figure {
  position: absolute;
  top: 50%;
  right: 0.5rem;
  font-size: 1.125rem;
  translate: 0 -50%;
}

/* The type shrinks before a word has to break. */
.title {
  flex: none;
  padding: 0.4rem 0.1rem 0 var(--margin);
  font-size: clamp(0.6rem, (100cqw - var(--margin) - 0.1rem) / var(--letters) / 0.63, var(--size));
  line-height: 1.15;
  overflow-wrap: anywhere;
}

.text {
  flex: none;
  margin-top: auto;
  padding: 0.25rem 0.25rem 0.45rem var(--margin);
  font-size: var(--text-xs);
  font-weight: 550;
  line-height: 1.3;
}

.cover {
  position: absolute;
  inset: 0;
  width: 100%;
  border-radius: inherit;
}

.help {
  position: absolute;
  top: 0;
  right: 0;
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  color: #fff;
  font-size: var(--text-xs);
}

.mark {
  position: absolute;
  top: 0.15rem;
  left: 0.15rem;
  display: grid;
  place-items: center;
  width: 1.4rem;
  height: 1.4rem;
  border: 2px solid var(--ground);
  border-radius: 50%;
  background: var(--attention);
  font-size: var(--text-xs);
  font-weight: 750;
  pointer-events: none;
}

.tick {
  position: absolute;
  top: 0.2rem;
  left: 0.2rem;
  padding: 0.1rem;
  border-radius: 50%;
  background: var(--attention);
  font-size: var(--text-md);
  stroke-width: 3.5;
  pointer-events: none;
}

@container card (width < 6.5rem) {
  .title,
  .text {
    --margin: 0.3rem;
    --size: 0.7rem;
  }

  .text {
    font-size: 0.66rem;
    line-height: 1.2;
  }
}
</style>
