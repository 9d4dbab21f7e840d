<script setup lang="ts">
import { DatabaseBackup } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { useHostStore } from '../stores/host.ts'
import EmptyState from '../ui/EmptyState.vue'
import { dateAndTime } from '../ui/words.ts'
import KindIcon from './saves/KindIcon.vue'
import PagedList from './saves/PagedList.vue'
import { usePaging } from './saves/paging.ts'
import PlainRow from './saves/PlainRow.vue'
import ScreenFrame from './ScreenFrame.vue'

const reasons = { upgrade: 'From before an update', loss: 'The last before your games were lost' }

const host = useHostStore()
const paging = usePaging((page) => host.ask('backups.list', page))
const size = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`
</script>

<template>
  <ScreenFrame title="Backups" :width="58" :back="{ label: 'Saved games', to: '/saves' }">
    <EmptyState v-if="paging.items?.length === 0" :icon="DatabaseBackup" title="No backups yet">
      Once you have played, Worldstage makes one each hour and when you quit.
    </EmptyState>
    <template v-else-if="paging.items">
      <p class="dim">
        Worldstage makes a backup each hour of play and when you quit, and keeps recent, daily and weekly
        ones. Open one to bring back a game, a campaign or everything.
      </p>
      <PagedList label="Backups" :paging>
        <PlainRow
          v-for="({ id, takenAt, bytes, keptFor }, index) in paging.items"
          :key="id"
          :title="dateAndTime(takenAt)"
          :facts="[paging.offset + index === 0 && 'Newest', keptFor && reasons[keptFor], size(bytes)]"
        >
          <template #icon><KindIcon :icon="DatabaseBackup" /></template>
          <template #default="{ words }">
            <RouterLink class="button" :to="`/backups/${id}`" :aria-describedby="words">Open</RouterLink>
          </template>
        </PlainRow>
      </PagedList>
    </template>
  </ScreenFrame>
</template>
