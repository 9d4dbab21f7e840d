<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useCatalogStore } from '../stores/catalog.ts'
import { useHostStore } from '../stores/host.ts'
import { useSettingsStore } from '../stores/settings.ts'
import { useRefusal } from '../ui/refusal.ts'
import { singly } from '../ui/singly.ts'
import LegFields from './campaign/LegFields.vue'
import { legLimits, newRival, nextKey, playerToSend, tightest } from './campaign/planning.ts'
import type { LegDraft, PlayerDraft } from './campaign/planning.ts'
import PlanSection from './campaign/PlanSection.vue'
import { colourOf } from './campaign/players.ts'
import RivalStyles from './campaign/RivalStyles.vue'
import HolderDisc from './new-game/HolderDisc.vue'
import HolderSelect from './new-game/HolderSelect.vue'
import LaunchBar from './new-game/LaunchBar.vue'
import OpenHands from './new-game/OpenHands.vue'
import OptionBox from './new-game/OptionBox.vue'
import ScreenFrame from './ScreenFrame.vue'

const router = useRouter()
const host = useHostStore()
const catalog = useCatalogStore()
const settings = useSettingsStore()

const name = ref('World tour')
const players = ref<PlayerDraft[]>([
  { key: 0, name: settings.current?.name ?? '', holder: { bot: null }, styles: {} },
])
while (players.value.length < 3) players.value.push(newRival(players.value))
const legs = ref<LegDraft[]>(catalog.games.map(({ id }, key) => ({ key, game: id, rules: [] })))
const openHands = ref(false)
const legacies = ref(false)
const games = computed(() => catalog.games.filter(({ id }) => legs.value.some(({ game }) => game === id)))
const choices = () => ({
  name: name.value,
  players: players.value.map((player) => playerToSend(player, games.value)),
  openHands: openHands.value,
  legacies: legacies.value,
  legs: legs.value.map(({ game, rules, pack }) => ({ game, rules, pack })),
})
const refusal = useRefusal(choices)

const limiting = computed(() => tightest(catalog.games, legs.value))
const most = computed(() => limiting.value?.players.max ?? 0)
const seatsAtMost = computed(() => `${limiting.value?.name ?? ''} seats at most ${most.value}`)
const objection = computed(() =>
  players.value.length > most.value
    ? `${seatsAtMost.value}. Remove a player, or change the games.`
    : refusal.value,
)

const anotherPlayer = () => newRival(players.value)
const anotherLeg = (): LegDraft => ({ game: '', rules: [], ...legs.value.at(-1), key: nextKey(legs.value) })

const start = singly(async () => {
  const reply = await host.request('campaigns.start', choices())
  const screen = players.value.some(({ holder }) => holder.lan) ? 'lobby' : 'campaign'
  if (reply.ok) await router.replace(`/${screen}/${reply.value.id}`)
  else refusal.value = reply.reason
})
</script>

<template>
  <ScreenFrame title="New campaign" :back="{ label: 'Campaigns', to: '/campaigns' }">
    <form @submit.prevent="start">
      <label class="title">
        <span class="label">Name of the campaign</span>
        <input v-model="name" class="input" maxlength="80" required />
      </label>
      <PlanSection
        v-slot="{ row, index }"
        v-model="players"
        noun="player"
        :fewest="limiting?.players.min ?? 0"
        :full="players.length >= most ? seatsAtMost : undefined"
        :another="anotherPlayer"
      >
        <HolderDisc :colour="colourOf(index)" v-bind="row.holder" />
        <input v-model="row.name" class="input" aria-label="Name" maxlength="40" required />
        <HolderSelect v-model:bot="row.holder.bot" v-model:lan="row.holder.lan" />
      </PlanSection>
      <OpenHands v-model="openHands" :seats="players.map(({ holder }) => holder)" />
      <PlanSection
        v-slot="{ row, index }"
        v-model="legs"
        noun="game"
        :fewest="legLimits.min"
        :full="legs.length >= legLimits.max ? 'The series is full' : undefined"
        :another="anotherLeg"
      >
        <LegFields
          v-model:game="row.game"
          v-model:rules="row.rules"
          v-model:pack="row.pack"
          :number="index + 1"
        />
      </PlanSection>
      <OptionBox
        name="Legacies"
        text="After each game every player takes a lasting advantage from an open row, last place first."
        ><input v-model="legacies" type="checkbox"
      /></OptionBox>
      <RivalStyles :players :games @choose="(player, game, style) => (player.styles[game] = style)" />
      <LaunchBar>
        <p v-if="objection" class="bad" role="alert">{{ objection }}</p>
        <p v-else class="dim">A game earns 1 point for each rival beaten, and ½ for each tie.</p>
        <button class="button large primary">Start the campaign</button></LaunchBar
      >
    </form>
  </ScreenFrame>
</template>

<style scoped>
form,
.title {
  display: grid;
  gap: 1.1rem;
}

.title {
  gap: 0.4rem;
}

.launch p {
  flex: 100 1 16rem;
}

.launch .button {
  flex: 1 0 auto;
}
</style>
