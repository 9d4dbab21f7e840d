<script setup lang="ts">
import { ref } from 'vue'
import type { DossierSection } from '../../../src-main/engine/dossier.ts'
import GameIcon from '../../ui/GameIcon.vue'
import SentenceText from '../../ui/SentenceText.vue'

defineProps<{ section: DossierSection }>()
const fewest = 6
const showsAll = ref(false)
</script>

<template>
  <section>
    <h3 class="label">{{ section.title }}</h3>
    <p v-if="section.rows.length === 0" class="row dim">{{ section.empty }}</p>
    <ul v-else>
      <li
        v-for="({ sentence, icon, note }, index) in showsAll ? section.rows : section.rows.slice(0, fewest)"
        :key="index"
        class="row dim"
      >
        <GameIcon v-if="icon" :name="icon" tile />
        <SentenceText :sentence />
        <span v-if="note" class="note">{{ note }}</span>
      </li>
    </ul>
    <button
      v-if="section.rows.length > fewest"
      type="button"
      class="button"
      :aria-expanded="showsAll"
      @click="showsAll = !showsAll"
    >
      {{ showsAll ? 'Show fewer' : `Show all ${section.rows.length}` }}
    </button>
  </section>
</template>

<style scoped>
.row {
  display: flex;
  gap: 0.55rem;
  align-items: center;
  margin-top: 0.35rem;
  font-size: var(--text-sm);
}

.game-icon {
  font-size: 0.7rem;
}

.note {
  flex: none;
  margin-left: auto;
  font-size: var(--text-xs);
}

.button {
  margin-top: 0.5rem;
}
</style>
