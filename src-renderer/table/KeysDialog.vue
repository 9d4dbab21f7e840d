<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import AppDialog from '../ui/AppDialog.vue'
import { isShortcut, keyOf } from './shortcuts.ts'

defineProps<{ list: { keys: string[]; does: string }[] }>()
const open = defineModel<boolean>('open', { required: true })
const ownKey = { keys: ['?'], does: 'List these keys' }

useEventListener('keydown', (event) => {
  if (keyOf(event) !== '?' || !isShortcut(event)) return
  event.preventDefault()
  open.value = true
})
</script>

<template>
  <AppDialog v-model:open="open" title="Keys"
    ><dl>
      <template v-for="{ keys, does } in [...list, ownKey]" :key="does">
        <dt>
          <kbd v-for="key in keys" :key>{{ key }}</kbd>
        </dt>
        <dd>{{ does }}</dd>
      </template>
    </dl></AppDialog
  >
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.5rem 1rem;
  align-items: center;
}

dt {
  display: flex;
  gap: 0.25rem;
}

kbd {
  min-width: 1.6rem;
  padding: 0.15rem 0.4rem;
  border: 1px solid var(--line);
  border-radius: 0.35rem;
  background: var(--raised);
  font: 650 var(--text-sm) var(--sans);
  text-align: center;
}
</style>
