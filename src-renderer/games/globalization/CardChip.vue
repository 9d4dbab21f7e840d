<script setup lang="ts">
import type { Target } from '../../../src-main/engine/prompt.ts'
import GameIcon from '../../ui/GameIcon.vue'
import { useControl } from './control.ts'

/** A card in one line. With no `target` it only opens its rule. */
const props = defineProps<{
  name: string
  icon: string
  entry: string
  colour?: string
  target?: Target
  hint?: string
}>()
const { state, pressed, press } = useControl(() => ({ target: props.target ?? '', entry: props.entry }))
</script>

<template>
  <button type="button" class="chip" :class="state" :title="hint" :aria-pressed="pressed" @click="press">
    <GameIcon class="art" :name="icon" tile :style="colour ? { background: colour } : undefined" />
    <span class="name">{{ name }}</span>
    <span class="figures"><slot /></span>
  </button>
</template>

<style scoped>
.chip {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  width: 100%;
  height: 100%;
  min-height: var(--target);
  padding-right: 0.35rem;
  border-radius: 0.4rem;
  background: var(--paper);
  color: var(--ink);
  font-size: var(--text-xs);
}

.chip:hover {
  filter: brightness(1.08);
}

.wanted,
.chosen {
  box-shadow:
    0 0 0 1px var(--ground),
    0 0 0 2px var(--attention);
}

.chip.chosen {
  background: var(--attention);
}

.art {
  align-self: stretch;
  width: 1.4rem;
  height: auto;
  border-radius: 0.4rem 0 0 0.4rem;
  font-size: var(--text-sm);
}

.name {
  display: -webkit-box;
  flex: 1;
  overflow: hidden;
  font-weight: 600;
  line-height: 1.05;
  text-overflow: ellipsis;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.figures {
  display: flex;
  flex: none;
  gap: 0.2rem;
  align-items: center;
  font-weight: 700;
}

/* Too narrow for a name, it is a token like those on the map. Its tooltip and a screen reader still name it. */
@container card (width < 5rem) {
  .chip {
    position: relative;
    gap: 0;
    padding-right: 0;
  }

  .art {
    width: min(1.4rem, 55%);
  }

  .name {
    position: absolute;
    width: 1px;
    clip-path: inset(50%);
  }

  .figures {
    flex: 1;
    gap: 0;
    justify-content: center;
  }
}
</style>
