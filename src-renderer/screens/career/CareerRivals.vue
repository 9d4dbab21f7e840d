<script setup lang="ts">
import { Bot, User } from '@lucide/vue'
import type { Input } from '../../../src-main/api/contract.ts'
import type { Rivalry } from '../../../src-main/host/messages/career.ts'
import { useHostStore } from '../../stores/host.ts'
import KindIcon from '../saves/KindIcon.vue'
import PagedList from '../saves/PagedList.vue'
import { usePaging } from '../saves/paging.ts'
import PlainRow from '../saves/PlainRow.vue'

const { query } = defineProps<{ query: Input<'career.get'> }>()
const host = useHostStore()
const paging = usePaging((page) => host.ask('career.rivals', { ...query, ...page }))

function factsOf({ ahead, level, behind }: Rivalry) {
  return [`${query.name} finished ahead in ${ahead}`, level > 0 && `level in ${level}`, `behind in ${behind}`]
}
</script>

<template>
  <PagedList label="Head to head" :paging>
    <PlainRow
      v-for="rival in paging.items"
      :key="rival.bot ?? `/${rival.name}`"
      :title="rival.name"
      :facts="factsOf(rival)"
    >
      <template #icon><KindIcon :icon="rival.bot ? Bot : User" /></template>
      <b
        class="serif"
        :class="{ good: rival.ahead > rival.behind, bad: rival.ahead < rival.behind }"
        aria-hidden="true"
      >
        {{ rival.ahead }} – {{ rival.behind }}
      </b>
    </PlainRow>
  </PagedList>
</template>

<style scoped>
b {
  font-size: 1.35rem;
}
</style>
