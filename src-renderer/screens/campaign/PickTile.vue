<script setup lang="ts">
/** One radio button of a pick between games. What it says beneath its title is the default slot. */
defineProps<{ group: string; value: string; title: string; colour?: string; refused?: boolean }>()
const chosen = defineModel<string>({ required: true })
</script>

<template>
  <label
    class="pickable"
    :class="{ picked: value === chosen, refused }"
    :style="{ '--side': colour ?? 'transparent' }"
  >
    <input v-model="chosen" type="radio" :name="group" :value :disabled="refused" />
    <b>{{ title }}</b>
    <slot />
  </label>
</template>

<style scoped>
label {
  display: grid;
  gap: 0.15rem;
  align-content: start;
  padding: 0.65rem 0.65rem 0.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
  background: var(--raised);
  box-shadow: inset 0 3px var(--side);
}

.picked {
  border-color: var(--attention);
  background: color-mix(in srgb, var(--attention) 14%, var(--panel));
}

.refused {
  background: none;
  box-shadow: none;
}
</style>
