<script setup lang="ts">
import { Medal as Glyph } from '@lucide/vue'
import type { Medal } from '../../src-main/engine/goals.ts'

/** As large as the text around it. One that is `unlit` has not been won. */
defineProps<{ medal: Medal; unlit?: boolean }>()
</script>

<template>
  <Glyph class="medal" :class="unlit ? 'unlit' : medal" aria-hidden="true" />
</template>

<style scoped>
.bronze {
  color: #d9955b;
}

.silver {
  color: #d5deeb;
}

.gold {
  color: var(--attention);
}

.unlit {
  color: #566b8e;
}
</style>
