<script setup lang="ts">
import { Play } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Reply } from '../../src-main/api/contract.ts'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import GameIcon from '../ui/GameIcon.vue'
import { useRefusal } from '../ui/refusal.ts'
import PagedList from './saves/PagedList.vue'
import { usePaging } from './saves/paging.ts'
import ChallengeRow from './scenarios/ChallengeRow.vue'
import ScreenFrame from './ScreenFrame.vue'

const router = useRouter()
const host = useHostStore()
const catalog = useCatalogStore()
const paging = usePaging((page) => host.ask('challenges.played', page))
const typed = ref('')
const refusal = useRefusal(() => typed.value)
const isDealing = ref(false)

async function open(dealing: Promise<Reply<{ id: string }>>): Promise<void> {
  const screen = router.currentRoute.value
  isDealing.value = true
  const reply = await dealing
  isDealing.value = false
  // The bots take a few seconds, and whoever has gone elsewhere finds the game under Continue.
  if (reply.ok && router.currentRoute.value === screen) await router.push(`/table/${reply.value.id}`)
  if (!reply.ok && !reply.cancelled) refusal.value = reply.reason
}

const begin = (game: string) => open(host.request('challenges.new', { game }))
const start = (code: string) => open(host.request('challenges.start', { code }))
</script>

<template>
  <ScreenFrame title="Challenges">
    <p class="lead dim">
      One short game, from a code. Easy, Normal and Hard play your seat first, with the same cards, dice and
      rivals. Each of their margins that you beat earns a medal.
    </p>
    <section aria-labelledby="new-challenge">
      <h2 id="new-challenge" class="label">A new challenge</h2>
      <div class="games">
        <button
          v-for="{ id, name } in catalog.games"
          :key="id"
          class="game panel serif"
          :disabled="isDealing"
          @click="begin(id)"
        >
          <GameIcon name="game" :game="id" tile />{{ name }}
        </button>
      </div>
    </section>
    <form @submit.prevent="start(typed)">
      <label class="label" for="challenge-code">A friend’s code</label>
      <div class="entry">
        <input
          id="challenge-code"
          v-model="typed"
          class="input"
          maxlength="100"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          required
        />
        <button class="button large primary" :disabled="isDealing"><Play />Play</button>
      </div>
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
    </form>
    <section v-if="paging.items?.length" aria-labelledby="played">
      <h2 id="played" class="label">Played</h2>
      <PagedList label="Challenges played" :paging>
        <ChallengeRow
          v-for="card in paging.items"
          :key="card.code"
          :card
          :disabled="isDealing"
          @again="start(card.code)"
        />
      </PagedList>
    </section>
  </ScreenFrame>
</template>

<style scoped>
.lead {
  font-size: var(--text-lg);
}

section,
form {
  display: grid;
  gap: 0.5rem;
  margin-top: 0.4rem;
}

.games {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  gap: 0.6rem;
}

.game {
  display: flex;
  gap: 0.75rem;
  align-items: center;
  padding: 1rem;
  font-size: 1.25rem;
  transition: border-color var(--motion);
}

.game:enabled:hover {
  border-color: var(--attention);
}

.game:disabled {
  opacity: 0.6;
}

.entry {
  display: flex;
  gap: 0.6rem;
}

/* A phone zooms in on a field with smaller text. */
.input {
  flex: 0 1 16rem;
  min-width: 0;
  min-height: 2.75rem;
  font-size: 1rem;
  letter-spacing: 0.1em;
  text-transform: uppercase;
}
</style>
