<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { NewGame } from '../../../src-main/host/messages/inputs.ts'
import { useHostStore } from '../../stores/host.ts'
import ClockField from '../../table/clock/ClockField.vue'
import { useRefusal } from '../../ui/refusal.ts'
import { singly } from '../../ui/singly.ts'
import { onAClock } from '../../ui/words.ts'
import GameCover from '../home/GameCover.vue'
import PackNotice from '../packs/PackNotice.vue'
import PackPicker from '../packs/PackPicker.vue'
import type { Terms } from './evening.ts'
import EveningPreset from './EveningPreset.vue'
import EvenStart from './EvenStart.vue'
import HandicapFields from './HandicapFields.vue'
import LaunchBar from './LaunchBar.vue'
import ListHead from './ListHead.vue'
import MoreOptions from './MoreOptions.vue'
import { useOdds } from './odds.ts'
import OpenHands from './OpenHands.vue'
import OptionalRules from './OptionalRules.vue'
import SeatRow from './SeatRow.vue'
import { addBot, draftSeats, giveSide, hasSeveralPeople, seatsToSend } from './seating.ts'

const props = defineProps<{ info: GameInfo; defaults: NewGame }>()
const router = useRouter()
const host = useHostStore()
const seats = reactive(draftSeats(props.defaults))
const rules = ref(props.defaults.rules)
const pack = shallowRef(props.defaults.pack)
const openHands = ref(props.defaults.openHands ?? false)
const length = shallowRef(props.defaults.length)
const clock = ref(props.defaults.clock ?? null)
const seed = ref('')
const full = computed(() => (seats.length < props.info.players.max ? undefined : 'The table is full'))
const own = computed(() => seats.find(({ bot, lan }) => !bot && !lan))

const choices = () => ({
  game: props.info.id,
  seats: seatsToSend(seats),
  rules: rules.value,
  pack: pack.value,
  length: length.value,
  clock: hasSeveralPeople(seats) ? (clock.value ?? undefined) : undefined,
  openHands: openHands.value,
  seed: seed.value.trim() || undefined,
})
const refusal = useRefusal(choices)
const odds = useOdds(() => ({
  game: props.info.id,
  seats: seats.map(({ side, handicap }) => ({ side, handicap, bot: null })),
  rules: rules.value,
  pack: pack.value,
  length: length.value,
}))
const evenStart = computed(() => props.info.rules.find(({ id }) => id === props.info.evenStart))
const otherRules = computed(() => props.info.rules.filter((rule) => rule !== evenStart.value))
const seated = computed(() => {
  const sides = seats.flatMap(({ side }) => side ?? [])
  return sides.length === seats.length ? sides : undefined
})
const labelled = computed(() =>
  seats.map((seat, index) => {
    const side = props.info.sides.find(({ id }) => id === seat.side)
    const unnamed = seat === own.value ? 'You' : (side?.name ?? `Player ${index + 1}`)
    return { ...seat, label: seat.name.trim() || unnamed }
  }),
)
const optionsOn = computed(() =>
  [
    ...labelled.value.map(
      ({ label, handicap }) => handicap > 0 && `${label} ${props.info.handicaps[handicap - 1] ?? ''}`,
    ),
    openHands.value && hasSeveralPeople(seats) && 'Open hands',
    clock.value && hasSeveralPeople(seats) && `Clock ${onAClock(clock.value)}`,
    ...otherRules.value.map(({ id, name }) => rules.value.includes(id) && name),
    pack.value?.name,
    seed.value.trim() && `Seed ${seed.value.trim()}`,
  ].flatMap((name) => (name ? [name] : [])),
)

function giveHandicap(index: number, step: number): void {
  const seat = seats[index]
  if (seat) seat.handicap = step
}

function changeTerms(terms: Terms): void {
  rules.value = terms.rules
  length.value = terms.length
}

const start = singly(async () => {
  const hasGuests = seats.some(({ lan }) => lan)
  const reply = await host.request(hasGuests ? 'lan.prepare' : 'games.start', choices())
  if (reply.ok) await router.replace(`/${hasGuests ? 'lobby' : 'table'}/${reply.value.id}`)
  else refusal.value = reply.reason
})
</script>

<template>
  <form @submit.prevent="start">
    <div class="cover panel"><GameCover :info :seated /></div>
    <section aria-label="Players">
      <ListHead
        :count="seats.length"
        noun="player"
        offer="Add an opponent"
        :full
        @add="addBot(seats, info)"
      />
      <SeatRow
        v-for="(seat, index) in seats"
        :key="seat.key"
        v-model:name="seat.name"
        v-model:bot="seat.bot"
        v-model:lan="seat.lan"
        v-model:style-id="seat.style"
        :info
        :index
        :is-own="seat === own"
        :side="seat.side"
        :handicap="seat.handicap"
        :odds="odds?.seats[index]"
        :is-even="rules.includes(info.evenStart)"
        :removable="seat !== own && seats.length > info.players.min"
        @side="giveSide(seats, seat, $event)"
        @remove="seats.splice(index, 1)"
      />
    </section>
    <EvenStart v-if="evenStart" v-model="rules" :rule="evenStart" :note="odds?.note" />
    <EveningPreset :info :terms="{ rules, length }" :seats @change="changeTerms" />
    <MoreOptions :on="optionsOn">
      <HandicapFields :steps="info.handicaps" :seats="labelled" @choose="giveHandicap" />
      <OpenHands v-model="openHands" :seats />
      <ClockField v-if="hasSeveralPeople(seats)" v-model="clock" />
      <OptionalRules v-model="rules" :rules="otherRules" />
      <PackPicker v-model="pack" :game="info" />
      <label class="seed">
        <span class="label">Seed (optional)</span>
        <input v-model="seed" class="input" maxlength="100" placeholder="Same seed, same deal" />
      </label>
    </MoreOptions>
    <LaunchBar>
      <PackNotice v-if="pack" :noun="info.packNoun" :name="pack.name" @standard="pack = undefined" />
      <button class="start button large primary">Start</button>
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p></LaunchBar
    >
  </form>
</template>

<style scoped>
form,
section,
.seed {
  display: grid;
  gap: 0.4rem;
}

.cover {
  height: 16vh;
  margin-bottom: 0.5rem;
  overflow: hidden;
}

@media (height < 980px) {
  .cover {
    display: none;
  }
}

.seed {
  max-width: 20rem;
  margin-top: 0.75rem;
}

.start {
  flex: 1 0 6rem;
  max-width: 14rem;
  margin-left: auto;
}

.bad {
  flex-basis: 100%;
}
</style>
