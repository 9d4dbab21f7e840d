<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipProvider, TooltipRoot, TooltipTrigger } from 'reka-ui'
import type { CompanyCard } from '../../../../src-main/games/globalization/present/board-types.ts'

/** One tooltip serves all the markers, and moves to the one in `anchor`. */
defineProps<{ company: CompanyCard; anchor: HTMLElement }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <TooltipProvider disable-hoverable-content>
    <TooltipRoot v-model:open="open">
      <TooltipTrigger as="span" :reference="anchor" />
      <TooltipPortal>
        <TooltipContent class="company-tip" :side-offset="10" :collision-padding="8">
          <p class="serif">{{ company.name }} · {{ company.value }}</p>
          <p>{{ company.industry }} · {{ company.region }}</p>
          <p>{{ company.draws }} · {{ company.costs }} · {{ company.ipo }}</p>
          <p v-if="company.stack">{{ company.stack.text }}</p>
          <b>{{ company.status }}{{ company.factory ? ', with a factory' : '' }}</b>
        </TooltipContent>
      </TooltipPortal>
    </TooltipRoot>
  </TooltipProvider>
</template>

<style>
.company-tip {
  max-width: 18rem;
  padding: 0.5rem 0.7rem;
  border-radius: var(--radius-sm);
  background: var(--paper);
  box-shadow: var(--shadow);
  color: var(--ink);
  font-size: var(--text-sm);
  overflow-wrap: anywhere;
}

.company-tip .serif {
  font-size: var(--text-md);
}

/* It must never stand between the pointer and the next marker. */
[data-reka-popper-content-wrapper]:has(> .company-tip) {
  pointer-events: none;
}
</style>
