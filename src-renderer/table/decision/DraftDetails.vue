<script setup lang="ts">
import { useDraftStore } from '../../stores/draft.ts'
import AmountInput from './AmountInput.vue'
import ChoiceList from './ChoiceList.vue'
import OddsBar from './OddsBar.vue'

const draft = useDraftStore()
</script>

<template>
  <template v-for="field in draft.fields" :key="`${draft.option?.id}:${field.key}`">
    <AmountInput v-if="field.type === 'amount'" :field />
    <ChoiceList v-else :field />
  </template>
  <OddsBar v-if="draft.preview?.odds" :odds="draft.preview.odds" detailed />
  <dl v-if="draft.preview?.facts.length" class="facts">
    <div v-for="({ label, value, tone }, index) in draft.preview.facts" :key="index">
      <dt class="dim">{{ label }}</dt>
      <dd :class="tone">{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.facts {
  display: grid;
  gap: 0.1rem;
  font-size: var(--text-sm);
}

/* A long list of choices scrolls under what it would do. */
@container table (height >= 40rem) {
  .facts {
    position: sticky;
    bottom: -0.25rem;
    margin-block: -0.3rem;
    padding-block: 0.3rem;
    background: var(--raised);
  }
}

.facts div {
  display: flex;
  gap: 0.75rem;
  justify-content: space-between;
}

dt {
  flex: none;
  max-width: 55%;
}

dt,
dd {
  overflow-wrap: anywhere;
}

dd {
  text-align: right;
}

dd.good,
dd.bad {
  font-weight: 650;
}
</style>
