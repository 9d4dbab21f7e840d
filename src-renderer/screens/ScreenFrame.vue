<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'

/** The page around every screen but Home and the table. `width` is in rem. */
const { width = 50, back = { label: 'Home', to: '/' } } = defineProps<{
  eyebrow?: string
  title: string
  width?: number
  /** Null for a screen with nothing behind it. */
  back?: { label: string; to: string } | null
}>()
const heading = useTemplateRef<HTMLElement>('heading')
onMounted(() => heading.value?.focus())
</script>

<template>
  <div class="screen">
    <main :style="{ maxWidth: `${width}rem` }">
      <div class="top">
        <RouterLink v-if="back" class="button" :to="back.to"><ArrowLeft />{{ back.label }}</RouterLink>
        <div class="titles">
          <p v-if="eyebrow" class="label">{{ eyebrow }}</p>
          <h1 ref="heading" class="serif" tabindex="-1">{{ title }}</h1>
        </div>
        <div class="actions"><slot name="actions" /></div>
      </div>
      <slot />
    </main>
  </div>
</template>

<style scoped>
.screen {
  background: radial-gradient(60rem 26rem at top, #14284a, transparent) no-repeat;
}

main {
  display: flex;
  flex-direction: column;
  gap: 1rem;
  min-height: 100dvh;
  margin-inline: auto;
  padding: 1.25rem 1rem;
}

.top {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.9rem 1rem;
  align-items: center;
}

.titles {
  grid-area: 2 / 1 / auto / -1;
}

.label {
  color: var(--attention);
}

h1 {
  outline: 0;
  font-size: clamp(1.6rem, 5vw, 2.25rem);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.actions {
  grid-column: 2;
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  justify-content: end;
}

@media (width < 640px) {
  .top:has(.actions > :nth-child(3)) .actions {
    grid-area: 3 / 1 / auto / -1;
  }

  .top:has(.actions > :nth-child(3)) .actions > :deep(*) {
    flex: auto;
  }
}
</style>
