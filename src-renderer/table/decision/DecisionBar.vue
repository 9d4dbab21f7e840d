<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useDraftStore } from '../../stores/draft.ts'
import { useEarlyStore } from '../../stores/early.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import { useTableStore } from '../../stores/table.ts'
import LineIcon from '../../ui/LineIcon.vue'
import StopProposal from '../ending/StopProposal.vue'
import EarlyCards from './EarlyCards.vue'
import HintButton from './HintButton.vue'
import HintNote from './HintNote.vue'
import { primaryId, usePrimary } from './primary.ts'
import WhoIsReady from './WhoIsReady.vue'

const table = useTableStore()
const draft = useDraftStore()
const early = useEarlyStore()
const sheet = useSheetStore()
const primary = usePrimary()
const objection = computed(() => table.update.trouble ?? (sheet.shown ? draft.balked : draft.refusal))
/** A sheet marks each row that is amiss, so its first few warnings are enough here. */
const warning = computed(() =>
  sheet.shown ? sheet.shown.warnings.slice(0, 2).join(' ') : draft.preview?.warning,
)
const caution = computed(() => objection.value ?? warning.value)
/** Left out while the primary button says the same. */
const decline = computed(() => {
  const label = sheet.shown ? undefined : draft.decision?.decline?.label
  return label === primary.value.label ? undefined : label
})
</script>

<template>
  <div class="bar">
    <StopProposal />
    <div aria-live="polite"><EarlyCards /></div>
    <WhoIsReady />
    <HintNote />
    <div id="caution" role="status">
      <p v-if="caution" class="caution" :class="{ bad: objection }">
        <LineIcon :glyph="TriangleAlert" />{{ caution }}
      </p>
    </div>
    <label v-if="!sheet.shown && !draft.rehearsal && draft.preview?.keep" class="keep check dim">
      <input v-model="draft.keep" type="checkbox" />
      {{ draft.preview.keep.label }}
    </label>
    <div class="buttons">
      <button v-if="early.key" class="button large" @click="early.close">Later</button>
      <HintButton
        v-else-if="(draft.decision || sheet.shown) && table.update.viewer !== 'spectator' && !draft.rehearsal"
      />
      <!-- One button serves every decision and the waits between, so focus can stay on it. -->
      <button
        :id="primaryId"
        class="button large primary"
        aria-describedby="caution"
        :aria-disabled="primary.isOff ?? false"
        @click="primary.press?.()"
      >
        {{ primary.label }}
      </button>
      <button v-if="decline" class="decline button large" @click="draft.decline">
        {{ decline }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.bar {
  flex: none;
  padding: 0.3rem 0.875rem 0.6rem;
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.caution {
  display: flex;
  gap: 0.4rem;
  margin-bottom: 0.3rem;
}

.caution:not(.bad) {
  color: var(--attention);
}

.caution svg {
  margin-top: 0.1em;
}

.keep {
  margin-bottom: 0.35rem;
}

.buttons {
  display: flex;
  gap: 0.5rem;
}

.buttons .button {
  padding-inline: 0.7rem;
  line-height: 1.15;
}

.primary {
  flex: 1;
}

.decline {
  min-width: 5.5rem;
  max-width: 45%;
}
</style>
