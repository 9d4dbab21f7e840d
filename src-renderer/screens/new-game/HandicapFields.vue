<script setup lang="ts">
/** `steps` words what each step gives. */
defineProps<{ steps: string[]; seats: { key: number; label: string; handicap: number }[] }>()
const emit = defineEmits<{ choose: [seat: number, step: number] }>()

function choose(seat: number, { target }: Event): void {
  if (target instanceof HTMLSelectElement) emit('choose', seat, target.selectedIndex)
}
</script>

<template>
  <fieldset>
    <legend class="label">Handicaps</legend>
    <div class="fields panel">
      <p class="dim">A head start for a weaker player or bot. The whole table is told.</p>
      <label v-for="({ key, label, handicap }, seat) in seats" :key>
        <span class="truncate">{{ label }}</span>
        <select class="input" :value="handicap" @change="choose(seat, $event)">
          <option v-for="(name, step) in ['None', ...steps]" :key="step" :value="step">{{ name }}</option>
        </select>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  margin-top: 0.35rem;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
  gap: 0.5rem 0.6rem;
  margin-top: 0.4rem;
  padding: 0.6rem 0.75rem;
}

p {
  grid-column: 1 / -1;
  font-size: var(--text-sm);
}

label {
  display: grid;
  gap: 0.2rem;
}
</style>
