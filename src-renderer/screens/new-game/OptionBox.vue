<script setup lang="ts">
/** A checkbox in the default slot, with its name and a line on what it does. */
defineProps<{ name: string; kind?: string; text: string; refusal?: string }>()
</script>

<template>
  <label class="check panel">
    <slot />
    <span>
      <b>{{ name }}</b> <span v-if="kind" class="label">{{ kind }}</span>
      <small class="dim">{{ text }}</small>
      <small v-if="refusal" class="bad">{{ refusal }}</small>
    </span>
  </label>
</template>

<style scoped>
label {
  gap: 0.75rem;
  padding: 0.6rem 0.75rem;
}

small {
  display: block;
  font-size: var(--text-sm);
}
</style>
