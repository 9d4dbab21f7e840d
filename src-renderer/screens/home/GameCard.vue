<script setup lang="ts">
import { BookOpen, GraduationCap, MapIcon, Users } from '@lucide/vue'
import { RouterLink, useRouter } from 'vue-router'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import { useHostStore } from '../../stores/host.ts'
import GameIcon from '../../ui/GameIcon.vue'
import GameCover from './GameCover.vue'

/** `campaign` is the name of the game's campaign of scenarios. */
const props = defineProps<{ info: GameInfo; campaign?: string | undefined }>()
const router = useRouter()
const host = useHostStore()

async function learn({ detail: clicks }: MouseEvent): Promise<void> {
  // A double click would deal two games.
  if (clicks > 1) return
  const game = await host.ask('games.learn', { game: props.info.id })
  if (game) await router.push(`/table/${game.id}`)
}
</script>

<template>
  <article class="game panel">
    <div class="cover"><GameCover :info /></div>
    <div class="words">
      <GameIcon class="icon" name="game" :game="info.id" tile />
      <h3 :id="info.id" class="serif">
        <button @click="router.push(`/new/${info.id}`)">{{ info.name }}</button>
      </h3>
      <span class="players dim"
        ><Users />{{ info.players.min }} to {{ info.players.max
        }}<span class="visually-hidden"> players</span></span
      >
      <p class="tagline dim">{{ info.tagline }}</p>
      <div class="foot">
        <RouterLink v-if="campaign" class="solo button" :to="`/scenarios/${info.id}`"
          ><MapIcon />Scenarios: {{ campaign }}</RouterLink
        >
        <button class="button" :aria-describedby="info.id" @click="learn">
          <GraduationCap />Learn to play
        </button>
        <RouterLink class="button" :aria-describedby="info.id" :to="`/rules/${info.id}`"
          ><BookOpen />Rules</RouterLink
        >
      </div>
    </div>
  </article>
</template>

<style scoped>
.game {
  position: relative;
  display: grid;
  grid-template-rows: auto 1fr;
  overflow: hidden;
  container-type: inline-size;
  box-shadow: var(--shadow);
  transition: border-color var(--motion);
}

.game:has(h3 button:is(:hover, :focus-visible)) {
  border-color: var(--attention);
}

.cover {
  height: var(--cover, clamp(7rem, 25vh, 14rem));
  overflow: hidden;
}

.words {
  display: grid;
  grid-template: auto 1fr auto / auto 1fr auto;
  gap: 0.6rem 0.75rem;
  align-items: center;
  padding: 1rem;
}

.icon {
  font-size: 1.15rem;
}

h3 {
  font-size: 1.5rem;
  line-height: 1.15;
}

/* The whole card starts the game. */
h3 button::after {
  position: absolute;
  inset: 0;
  content: '';
}

.tagline {
  font-variant-numeric: normal;
}

.tagline,
.foot {
  grid-column: 1 / -1;
  align-self: start;
}

.foot,
.players {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  font-size: var(--text-sm);
}

.foot {
  flex-wrap: wrap;
  justify-content: end;
}

.solo {
  margin-right: auto;
}

.button {
  position: relative;
}

@container (width < 29rem) {
  h3 {
    font-size: 1.3rem;
  }

  .button {
    flex-grow: 1;
  }

  .solo {
    flex-basis: 100%;
  }
}
</style>
