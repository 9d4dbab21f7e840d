<script setup lang="ts">
import { House, Lock, Trophy } from '@lucide/vue'
import { useWindowSize } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { CampaignMap } from '../../src-main/host/messages/scenarios.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import DeadEnd from '../ui/DeadEnd.vue'
import MedalIcon from '../ui/MedalIcon.vue'
import { useRuler } from '../ui/ruler.ts'
import { singly } from '../ui/singly.ts'
import ImportButton from './saves/ImportButton.vue'
import BriefingSheet from './scenarios/BriefingSheet.vue'
import CampaignWorld from './scenarios/CampaignWorld.vue'
import StopButton from './scenarios/StopButton.vue'
import TryInProgress from './scenarios/TryInProgress.vue'

/** In rems. In less, the labels would hide the map, and the scenarios are listed instead. */
const roomForMap = 68

const props = defineProps<{ game: string }>()
const router = useRouter()
const host = useHostStore()
const rem = useRuler()
const { width } = useWindowSize()
const panel = useTemplateRef<HTMLElement>('panel')
const map = shallowRef<CampaignMap>()
const failure = ref<string | null>(null)
const chosen = ref('')
const showsMap = computed(() => width.value >= roomForMap * rem.value)
const stops = computed(() => map.value?.stops ?? [])
const stop = computed(() => stops.value.find(({ id }) => id === chosen.value))
const nameOf = (id: string) => stops.value.find((each) => each.id === id)?.briefing.name ?? ''
const tries = computed(() => map.value?.inProgress ?? [])
const inProgress = computed(() => tries.value.find((each) => each.stop === chosen.value) ?? tries.value[0])
const isUnderWay = computed(() => inProgress.value?.stop === chosen.value)

whenConnected(
  async () => {
    const reply = await host.request('scenarios.map', { game: props.game })
    if (reply.ok) map.value = reply.value
    if (host.status === 'up') failure.value = reply.ok ? null : reply.reason
    if (!stop.value) chosen.value = map.value?.next?.id ?? stops.value[0]?.id ?? ''
  },
  () => props.game,
)

function pickFromList(id: string): void {
  chosen.value = id
  panel.value?.scrollIntoView()
}

const begin = singly(async () => {
  const game = await host.ask('scenarios.start', { id: chosen.value })
  if (game) await router.push(`/table/${game.id}`)
})
</script>

<template>
  <DeadEnd v-if="failure" title="There is no such campaign">{{ failure }}</DeadEnd>
  <div v-show="!failure" class="campaign" :class="{ mapped: showsMap }">
    <span ref="ruler" class="ruler" />
    <header v-if="map">
      <h1 class="serif">{{ map.name }}</h1>
      <p v-if="showsMap" class="dim">{{ map.tagline }}</p>
      <p class="won dim">
        <MedalIcon medal="gold" /><b>{{ map.medals.won }}</b> of {{ map.medals.of }} medals
      </p>
      <ImportButton>Open a scenario</ImportButton>
      <RouterLink class="button large" to="/career"><Trophy />Career</RouterLink>
      <RouterLink class="button large" to="/"><House />Home</RouterLink>
    </header>
    <main v-if="map">
      <nav aria-label="Scenarios">
        <CampaignWorld v-if="showsMap" v-model="chosen" :map :rem />
        <StopButton
          v-for="each in stops"
          v-else
          :key="each.id"
          :stop="each"
          :chosen="each.id === chosen"
          @click="pickFromList(each.id)"
        />
      </nav>
      <TryInProgress
        v-if="inProgress"
        class="under"
        :name="nameOf(inProgress.stop)"
        :game="inProgress"
        :leading="isUnderWay"
      />
      <section v-if="stop" ref="panel" class="brief" aria-labelledby="scenario-name">
        <div :key="stop.id" class="pages scroller" tabindex="0" role="group" aria-label="Briefing">
          <p class="label">
            Scenario {{ stops.indexOf(stop) + 1 }} of {{ stops.length }} · {{ stop.caption }}
          </p>
          <h2 id="scenario-name" class="serif">{{ stop.briefing.name }}</h2>
          <BriefingSheet :briefing="stop.briefing" />
        </div>
        <button v-if="stop.isOpen" class="button large" :class="{ primary: !isUnderWay }" @click="begin">
          {{ isUnderWay ? 'Begin afresh' : stop.briefing.best ? 'Try again' : 'Begin' }}
        </button>
        <p v-else class="shut dim">
          <Lock />Win a medal in {{ stop.after.map(nameOf).join(' or ') }} to open it.
        </p>
      </section>
    </main>
  </div>
</template>

<style scoped>
header {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 0.5rem;
  align-items: center;
  padding: 0.4rem 1rem;
  border-bottom: 1px solid var(--line);
}

h1 {
  margin-right: 0.6rem;
  font-size: 1.25rem;
}

@media (width < 40rem) {
  header .button {
    flex: auto;
    padding-inline: 0.5rem;
    font-size: var(--text-md);
  }
}

.won,
.shut {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}

.won {
  margin-inline: auto 0.6rem;
}

.won b {
  color: var(--text);
}

.campaign:not(.mapped) nav {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  padding: 0.5rem;
}

.under {
  margin: 0.75rem;
}

.brief {
  display: flex;
  flex-direction: column;
  min-height: 0;
  background: var(--sea);
}

.pages {
  --behind: var(--sea);

  flex: 1;
  padding: 1.1rem 1.25rem 0.25rem;
}

.label {
  color: var(--attention);
}

h2 {
  font-size: 1.9rem;
  line-height: 1.25;
}

.brief > .button {
  position: sticky;
  bottom: 0.75rem;
  box-shadow: 0 0.25rem 0 0.5rem var(--sea);
}

.brief > :last-child {
  min-height: 2.75rem;
  margin: 0.75rem 1.25rem 1rem;
}

.mapped {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  height: 100dvh;
}

.mapped main {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(23rem, 30.5vw, 28rem);
}

.mapped .brief {
  grid-area: 1 / 2 / -1;
  border-left: 1px solid var(--line);
}
</style>
