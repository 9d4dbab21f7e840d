<script setup lang="ts">
import { Medal } from '@lucide/vue'
import type { Input } from '../../../src-main/api/contract.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useHostStore } from '../../stores/host.ts'
import EmptyState from '../../ui/EmptyState.vue'
import MedalIcon from '../../ui/MedalIcon.vue'
import { medalNames } from '../../ui/medals.ts'
import KindIcon from '../saves/KindIcon.vue'
import PagedList from '../saves/PagedList.vue'
import { usePaging } from '../saves/paging.ts'
import PlainRow from '../saves/PlainRow.vue'

const kinds = { scenario: 'Scenario', challenge: 'Challenge' }

const { query } = defineProps<{ query: Input<'career.get'> }>()
const host = useHostStore()
const catalog = useCatalogStore()
const paging = usePaging((page) => host.ask('career.medals', { ...query, ...page }))
</script>

<template>
  <EmptyState v-if="paging.items?.length === 0" :icon="Medal" title="No medals yet">
    Scenarios and challenges earn them.
  </EmptyState>
  <PagedList v-else label="Medals" :paging>
    <PlainRow
      v-for="{ kind, id, title, game, medal, score, tries } in paging.items"
      :key="`${kind}/${id}`"
      :title
      :facts="[kinds[kind], catalog.score(game, score), tries === 1 ? 'first try' : `best of ${tries} tries`]"
    >
      <template #icon><KindIcon :game /></template>
      <b v-if="medal"><MedalIcon :medal />{{ medalNames[medal] }}</b>
    </PlainRow>
  </PagedList>
</template>

<style scoped>
b {
  display: flex;
  gap: 0.4rem;
  align-items: center;
}
</style>
