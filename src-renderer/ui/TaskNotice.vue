<script setup lang="ts">
import { Hourglass } from '@lucide/vue'
import { useTimeout } from '@vueuse/core'
import { ProgressRoot } from 'reka-ui'
import type { TaskCard } from '../../src-main/host/messages/tasks.ts'
import { useHostStore } from '../stores/host.ts'
import ShareBar from './ShareBar.vue'

const props = defineProps<{ task: TaskCard }>()

const host = useHostStore()
/** Most work is over before anyone could read a notice. */
const isSlow = useTimeout(400)
const cancel = () => host.ask('tasks.cancel', { id: props.task.id })
</script>

<template>
  <div v-if="isSlow" class="task">
    <Hourglass />
    <div class="work">
      <span>{{ task.title }}…</span>
      <ProgressRoot :model-value="task.percent" :get-value-label="() => task.title">
        <ShareBar class="bar" :share="task.percent / 100" />
      </ProgressRoot>
    </div>
    <button class="button" @click="cancel">Cancel</button>
  </div>
</template>

<style scoped>
.task {
  --tone: var(--attention);
}

svg {
  color: var(--tone);
}

.work {
  display: grid;
  flex: 1;
  gap: 0.35rem;
  min-width: 10rem;
}

.bar {
  height: 0.3rem;
  background: var(--line);
  color: var(--tone);
}

.button {
  flex: none;
}
</style>
