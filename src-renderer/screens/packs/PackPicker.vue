<script setup lang="ts">
import { Download, Layers, RotateCcw, Upload } from '@lucide/vue'
import { shallowRef, useTemplateRef, watch } from 'vue'
import type { GameInfo } from '../../../src-main/engine/module.ts'
import type { PackFault } from '../../../src-main/engine/packs.ts'
import { useHostStore } from '../../stores/host.ts'
import { counted } from '../../ui/words.ts'

const props = defineProps<{ game: GameInfo }>()
/** Undefined for the standard pack. */
const pack = defineModel<{ name: string; cards: unknown } | undefined>()
const host = useHostStore()
const loadButton = useTemplateRef<HTMLElement>('loadButton')
const refused = shallowRef<{ fileName: string; faults: PackFault[] }>()

const faultList = useTemplateRef<HTMLElement>('faultList')

watch(pack, () => (refused.value = undefined))
watch(refused, () => faultList.value?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })

async function exportStandard(): Promise<void> {
  const name = host.settle(await host.files.exportPack(props.game.id))
  if (name) host.news = { text: `Exported as ${name}. Edit it in a spreadsheet, then load it here.` }
}

/** A file with faults leaves the chosen pack as it was. */
async function load(): Promise<void> {
  const loaded = host.settle(await host.files.loadPack(props.game.id))
  if (!loaded) return
  host.news = null
  const { fileName, reading } = loaded
  refused.value = reading.faults && { fileName, faults: reading.faults }
  if ('pack' in reading) pack.value = { name: fileName.replace(/(?<=.)\.csv$/i, ''), cards: reading.pack }
}

function useStandard(): void {
  pack.value = undefined
  refused.value = undefined
  loadButton.value?.focus()
}
</script>

<template>
  <fieldset v-if="game.packNoun">
    <legend class="label">{{ game.packNoun }}</legend>
    <div class="picker panel">
      <p class="chosen" role="status">
        <Layers /><b class="truncate">{{ pack?.name ?? 'Standard' }}</b>
      </p>
      <button v-if="pack" type="button" class="button" @click="useStandard">
        <RotateCcw />Back to standard
      </button>
      <button type="button" class="button" @click="exportStandard">
        <Download />Export the standard pack
      </button>
      <button ref="loadButton" type="button" class="button" @click="load"><Upload />Load a pack</button>
      <div v-if="refused" ref="faultList" class="faults">
        <p class="bad" role="alert">
          {{ refused.fileName }} has {{ counted(refused.faults.length, 'fault') }}, so it was not loaded. Mend
          it and load it again.
        </p>
        <div class="scroller" role="group" aria-label="Faults" tabindex="0">
          <table>
            <thead>
              <tr class="label">
                <th>Row</th>
                <th>Column</th>
                <th>Fault</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="({ row, column, text }, index) in refused.faults" :key="index">
                <td>{{ row ?? 'All' }}</td>
                <td>{{ column }}</td>
                <td class="text">{{ text }}</td>
              </tr>
            </tbody>
          </table>
        </div>
      </div>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin-top: 0.75rem;
}

.picker,
.chosen {
  display: flex;
  gap: 0.5rem;
  align-items: center;
}

.picker {
  flex-wrap: wrap;
  margin-top: 0.4rem;
  padding: 0.6rem 0.75rem;
}

.chosen {
  flex: 1 1 9rem;
  min-width: 0;
}

.faults {
  width: 100%;
  font-size: var(--text-sm);
}

.scroller {
  max-height: 14rem;
}

table {
  width: 100%;
  border-collapse: collapse;
  text-align: left;
}

th,
td {
  padding: 0.3rem 0.75rem 0.3rem 0;
  vertical-align: top;
}

td {
  border-top: 1px solid var(--line);
}

.bad,
.text {
  width: 100%;
  overflow-wrap: anywhere;
}
</style>
