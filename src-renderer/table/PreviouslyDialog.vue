<script setup lang="ts">
import { Play } from '@lucide/vue'
import { formatTimeAgo } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { useCatalogStore } from '../stores/catalog.ts'
import { usePreviouslyStore } from '../stores/previously.ts'
import { useTableStore } from '../stores/table.ts'
import AppDialog from '../ui/AppDialog.vue'
import PlayerMark from '../ui/PlayerMark.vue'
import SentenceText from '../ui/SentenceText.vue'
import { ordinals } from '../ui/words.ts'
import DossierRows from './dossier/DossierRows.vue'

const catalog = useCatalogStore()
const table = useTableStore()
const previously = usePreviouslyStore()
const button = useTemplateRef<HTMLElement>('button')
previously.follow()
</script>

<template>
  <AppDialog
    :open="!!previously.shown"
    title="Previously"
    wide
    :first="button"
    @update:open="previously.close"
  >
    <template v-if="previously.shown">
      <p class="where dim">
        {{ table.update.name }} · {{ table.update.progress.round }}
        <template v-if="previously.shown.since !== null">
          · left {{ formatTimeAgo(new Date(previously.shown.since)) }}
        </template>
      </p>
      <div class="columns">
        <section>
          <h3 class="label">Standings</h3>
          <ol>
            <li v-for="{ seat, score, place } in previously.shown.standings" :key="seat" class="row">
              <span class="place dim">{{ ordinals[place] }}</span>
              <PlayerMark :seat aria-hidden="true" />
              <span>
                {{ table.update.seats[seat]?.name }}
                <span v-if="seat === table.update.viewer" class="dim">(you)</span>
                <span v-if="table.update.seats[seat]?.conceded" class="dim"> (conceded)</span>
              </span>
              <b class="figure">{{ catalog.score(table.update.game, score) }}</b>
            </li>
          </ol>
        </section>
        <section>
          <h3 class="label">{{ table.update.headlines.title }}</h3>
          <ul>
            <li
              v-for="({ sentence, seat, figure }, index) in table.update.headlines.stories"
              :key="index"
              class="row"
            >
              <PlayerMark :seat aria-hidden="true" />
              <SentenceText :sentence />
              <b v-if="figure" class="figure" :class="figure.tone">{{ figure.text }}</b>
            </li>
          </ul>
        </section>
        <DossierRows v-for="section in previously.shown.open" :key="section.title" :section />
        <section v-if="table.update.held.length > 0">
          <h3 class="label">Your orders</h3>
          <ul v-if="previously.shown.orders?.length">
            <li v-for="order in previously.shown.orders" :key="order" class="row">{{ order }}</li>
          </ul>
          <p v-else class="row dim">
            {{ previously.shown.orders ? 'None.' : 'Whoever has any will see them behind the curtain.' }}
          </p>
        </section>
      </div>
      <div class="foot">
        <p class="serif">{{ previously.shown.move }}</p>
        <button ref="button" class="button large primary" @click="previously.close"><Play />Play on</button>
      </div>
    </template>
  </AppDialog>
</template>

<style scoped>
.where {
  margin-bottom: 1rem;
  overflow-wrap: anywhere;
}

.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  gap: 1.25rem 2.5rem;
}

.row {
  display: flex;
  gap: 0.55rem;
  align-items: center;
  margin-top: 0.45rem;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.place {
  flex: none;
  width: 1.6rem;
}

.figure {
  margin-left: auto;
  white-space: nowrap;
}

.foot {
  position: sticky;
  bottom: -1.1rem;
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  margin: 1.25rem 0 -1.1rem;
  padding-block: 0.9rem;
  border-top: 1px solid var(--line);
  background: var(--panel);
  font-size: 1.15rem;
  overflow-wrap: anywhere;
}

.foot .button {
  flex: none;
}
</style>
