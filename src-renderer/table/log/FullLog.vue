<script setup lang="ts">
import { Download } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { LogEntry } from '../../../src-main/host/messages/table.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useWholeLog } from '../../stores/chronicle.ts'
import { useHostStore } from '../../stores/host.ts'
import { useTableStore } from '../../stores/table.ts'
import { groupsOf } from '../../ui/groups.ts'
import PlayerMark from '../../ui/PlayerMark.vue'
import SegmentedField from '../../ui/SegmentedField.vue'
import { logText, roundsOf } from './folds.ts'
import LogFold from './LogFold.vue'
import LogRow from './LogRow.vue'
import { concerns } from './news.ts'

const catalog = useCatalogStore()
const host = useHostStore()
const table = useTableStore()
const whole = useWholeLog()
const showing = ref<'bySeat' | 'inOrder' | 'mine'>('bySeat')

/** Behind a dropped curtain, the log is for all who share the device. */
const own = computed(() => (table.update.viewer === 'spectator' ? table.update.held : [table.update.viewer]))
const choices = computed(() => ({
  bySeat: catalog.game(table.update.game)?.sideNoun === 'Nation' ? 'By nation' : 'By player',
  inOrder: 'In order',
  ...(own.value.length > 0 && { mine: 'Mine' }),
}))

const rounds = computed(() => {
  const isShown = (line: LogEntry) =>
    showing.value !== 'mine' || own.value.some((seat) => concerns(seat, line))
  return roundsOf(whole.value ?? [])
    .map((round) => ({ ...round, lines: round.lines.filter(isShown) }))
    .reverse()
})

async function save(): Promise<void> {
  if (!whole.value) return
  const { name } = table.update
  const file = host.settle(await host.files.saveLog(name, logText(name, whole.value)))
  if (file) host.news = { text: `The log was saved as ${file}.` }
}
</script>

<template>
  <section class="full-log" aria-label="Every move" :aria-busy="!whole">
    <div class="tools">
      <SegmentedField v-model="showing" label="Show" :choices="choices as Record<typeof showing, string>" />
      <button type="button" class="button" :disabled="!whole" @click="save"><Download />Save as text</button>
    </div>
    <p v-if="!whole" class="dim">Reading the log…</p>
    <ul>
      <LogFold
        v-for="({ id, title, lines }, age) in rounds"
        :key="id"
        :count="lines.length"
        :starts-open="age < 2"
      >
        <template #title
          ><b class="serif">{{ title }}</b></template
        >
        <ul v-if="showing === 'bySeat'">
          <LogFold
            v-for="[seat, theirs] in groupsOf(lines, ({ actor }) => actor)"
            :key="seat ?? 'table'"
            :count="theirs.length"
            :starts-open="seat === undefined || seat === table.update.viewer"
          >
            <template #title>
              <PlayerMark v-if="seat !== undefined" :seat aria-hidden="true" />
              <span class="truncate">{{
                seat === undefined ? 'The table' : table.update.seats[seat]?.name
              }}</span>
            </template>
            <LogRow v-for="line in theirs" :key="line.id" class="dim" :line />
          </LogFold>
        </ul>
        <LogRow v-for="line in lines" v-else :key="line.id" class="dim" :line />
      </LogFold>
    </ul>
  </section>
</template>

<style scoped>
.full-log {
  font-size: var(--text-sm);
}

.tools {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
  align-items: end;
  margin-bottom: 0.5rem;
}

.tools > fieldset {
  flex: 1 1 14rem;
}

.tools > .button {
  min-height: max(2.35rem, var(--target));
}

.serif {
  font-size: var(--text-md);
}
</style>
