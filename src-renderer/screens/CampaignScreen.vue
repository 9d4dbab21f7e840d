<script setup lang="ts">
import { Download, Pencil, Wifi } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { CampaignPage } from '../../src-main/host/messages/campaign.ts'
import type { LegacyChoice } from '../../src-main/host/messages/inputs.ts'
import { useLanStore } from '../lan/store.ts'
import { useHostStore, whenConnected } from '../stores/host.ts'
import { useLibraryStore } from '../stores/library.ts'
import RenameDialog from '../ui/RenameDialog.vue'
import CampaignStandings from './campaign/CampaignStandings.vue'
import DamagedCampaign from './campaign/DamagedCampaign.vue'
import HeldLegacies from './campaign/HeldLegacies.vue'
import LegRow from './campaign/LegRow.vue'
import NextUp from './campaign/NextUp.vue'
import { pickDue } from './campaign/players.ts'
import ScreenFrame from './ScreenFrame.vue'

const props = defineProps<{ id: string }>()
const router = useRouter()
const host = useHostStore()
const lan = useLanStore()
const library = useLibraryStore()
const page = shallowRef<CampaignPage>()
const failure = ref<string | null>(null)
const isRenaming = ref(false)
const guestToPick = computed(() => {
  const picker = pickDue(page.value)
  return picker?.lan ? picker.name : null
})

async function load(): Promise<void> {
  const reply = await host.request('campaigns.get', { id: props.id })
  if (reply.ok) page.value = reply.value
  if (host.status === 'up') failure.value = reply.ok ? null : reply.reason
}

/** Loads afresh even after a refusal, which means that another window has picked first. */
async function goOnAfter(picked: Promise<unknown>): Promise<void> {
  await picked
  await load()
  await nextTick()
  document.querySelector<HTMLElement>('.next :is(:checked, .primary)')?.focus()
}

const pick = (player: number, side: string) =>
  goOnAfter(host.ask('campaigns.pick', { id: props.id, player, side }))
const take = (player: number, choice: LegacyChoice) =>
  goOnAfter(host.ask('campaigns.legacy', { id: props.id, player, ...choice }))

async function play(): Promise<void> {
  const game = await host.ask('campaigns.play', { id: props.id })
  await (game ? router.push(`/table/${game.id}`) : load())
}

const rename = (name: string) => host.request('campaigns.rename', { id: props.id, name })

// A guest's pick arrives as news of the lobby.
whenConnected(load, () => [props.id, lan.lobby])
</script>

<template>
  <DamagedCampaign v-if="failure" :id :reason="failure" @repaired="load" />
  <ScreenFrame
    v-else-if="page"
    eyebrow="Campaign"
    :title="page.name"
    :width="68"
    :back="{ label: 'Campaigns', to: '/campaigns' }"
  >
    <template #actions>
      <RouterLink class="button" :to="`/lobby/${id}`"><Wifi />Play on the LAN</RouterLink>
      <button class="button" @click="isRenaming = true"><Pencil />Rename</button>
      <button class="button" @click="library.exportFile(id)"><Download />Export</button>
    </template>
    <p v-if="guestToPick" role="status">
      {{ guestToPick }} picks on their own device. If they are away, you can pick for them.
    </p>
    <NextUp :page @pick="pick" @take="take" @play="play" />
    <CampaignStandings :page />
    <HeldLegacies :page />
    <section>
      <h2 id="legs" class="label">Games</h2>
      <ol aria-labelledby="legs">
        <LegRow v-for="(leg, index) in page.legs" :key="index" :page :leg :number="index + 1" />
      </ol>
    </section>
    <RenameDialog v-model:open="isRenaming" :name="page.name" :rename @renamed="load" />
  </ScreenFrame>
</template>

<style scoped>
ol {
  display: grid;
  gap: 0.4rem;
  margin-top: 0.4rem;
}
</style>
