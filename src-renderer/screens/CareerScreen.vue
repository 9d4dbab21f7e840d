<script setup lang="ts">
import { Download, Pencil, Trophy } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { CareerOverview, Person } from '../../src-main/host/messages/career.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import { useSettingsStore } from '../stores/settings.ts'
import EmptyState from '../ui/EmptyState.vue'
import RenameDialog from '../ui/RenameDialog.vue'
import SegmentedField from '../ui/SegmentedField.vue'
import SwitchField from '../ui/SwitchField.vue'
import { counted } from '../ui/words.ts'
import CareerGames from './career/CareerGames.vue'
import CareerMedals from './career/CareerMedals.vue'
import CareerRivals from './career/CareerRivals.vue'
import CareerTotals from './career/CareerTotals.vue'
import CareerTroubles from './career/CareerTroubles.vue'
import GameRecord from './career/GameRecord.vue'
import { useJudging } from './career/judging.ts'
import ImportButton from './saves/ImportButton.vue'
import ScreenFrame from './ScreenFrame.vue'

const parts = { record: 'Record', games: 'Games', rivals: 'Rivals', medals: 'Medals' }
const lists = { games: CareerGames, rivals: CareerRivals, medals: CareerMedals }

const host = useHostStore()
const library = useLibraryStore()
const settings = useSettingsStore()
const people = shallowRef<Person[]>([])
const overview = shallowRef<CareerOverview>()
const page = computed(() => overview.value?.page)
const chosen = ref<string>()
const unmarked = ref(false)
const part = ref<keyof typeof parts>('record')
const isRenaming = ref(false)
let requests = 0

/** With nobody chosen, it is the owner's own, or failing that whoever played last. */
async function load(): Promise<void> {
  const request = ++requests
  const of = (name = '') => host.ask('career.get', { name, unmarked: unmarked.value })
  const everyone = (await host.ask('career.people', { limit: 200 })) ?? []
  const wanted = await of(chosen.value ?? settings.current?.name)
  const found = wanted && !wanted.page && everyone[0] ? await of(everyone[0].name) : wanted
  if (request !== requests) return
  people.value = everyone
  overview.value = found
}

whenConnected(load, () => [chosen.value, unmarked.value, library.additions].join('/'))
const isJudging = useJudging(() => (page.value?.unjudged ? page.value.name : undefined), load)

const rename = (to: string) => host.request('career.rename', { name: page.value?.name ?? '', to })

function renamed(name: string): void {
  chosen.value = name
  library.additions++
}

async function separate(name: string): Promise<void> {
  chosen.value = page.value?.name
  if ((await host.ask('career.separate', { name })) !== undefined) library.additions++
}
</script>

<template>
  <ScreenFrame :eyebrow="page ? 'Career' : undefined" :title="page?.name ?? 'Career'" :width="62">
    <template #actions>
      <template v-if="page">
        <button class="button large" @click="isRenaming = true"><Pencil />Rename</button>
        <button class="button large" @click="library.exportFile('career')"><Download />Export</button>
      </template>
      <ImportButton />
    </template>
    <CareerTroubles v-if="overview" :overview @mended="library.additions++" />
    <template v-if="page">
      <p v-for="former in page.formerNames" :key="former" class="former dim">
        Games played as {{ former }} count here.
        <button class="button" :aria-label="`Count ${former} apart`" @click="separate(former)">
          Count apart
        </button>
      </p>
      <CareerTotals :page />
      <div class="controls">
        <label v-if="people.length > 1">
          <span class="label">Person</span>
          <select
            class="input"
            :value="page.name"
            @change="chosen = ($event.target as HTMLSelectElement).value"
          >
            <option v-for="{ name, games } in people" :key="name" :value="name">
              {{ name }} · {{ counted(games, 'game') }}
            </option>
          </select>
        </label>
        <SegmentedField v-model="part" class="parts" label="Show" :choices="parts" />
      </div>
      <SwitchField v-if="page.marked > 0" v-model="unmarked" class="marked dim">
        Leave out games that the AI played, or that went on from a replay or a copy ({{ page.marked }})
      </SwitchField>
      <template v-if="part === 'record'">
        <div class="records">
          <GameRecord v-for="record in page.byGame" :key="record.game" :record />
        </div>
        <p v-if="isJudging" class="dim">
          Working out the cost of decisions: {{ counted(page.unjudged, 'game') }} to go.
        </p>
      </template>
      <component
        :is="lists[part]"
        v-else
        :key="[part, page.name, unmarked, library.additions].join('/')"
        :query="{ name: page.name, unmarked }"
      />
      <RenameDialog v-model:open="isRenaming" :name="page.name" :rename @renamed="renamed" />
    </template>
    <EmptyState v-else-if="overview" :icon="Trophy" title="No finished games yet">
      Each game that you finish is counted here, even after its save is deleted.
      <template #action><RouterLink class="button large primary" to="/">Start a game</RouterLink></template>
    </EmptyState>
  </ScreenFrame>
</template>

<style scoped>
.former {
  margin-top: -0.5rem;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.former .button {
  margin-left: 0.4rem;
}

.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 0.75rem 1rem;
}

.controls label {
  display: grid;
  flex: 1 1 12rem;
  grid-template: auto 1fr / minmax(0, 1fr);
  gap: 0.35rem;
}

.parts {
  flex: 3 1 20rem;
}

.marked {
  align-self: start;
  font-size: var(--text-sm);
}

.records {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: 1rem;
  align-items: start;
}
</style>
