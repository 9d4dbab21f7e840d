<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import type { Reply } from '../../src-main/api/contract.ts'
import AppDialog from './AppDialog.vue'
import { useRefusal } from './refusal.ts'

const props = defineProps<{ name: string; rename: (name: string) => Promise<Reply> }>()
const emit = defineEmits<{ renamed: [name: string] }>()
const open = defineModel<boolean>('open', { required: true })
const typed = ref('')
const refusal = useRefusal(() => [typed.value, open.value])
const input = useTemplateRef<HTMLInputElement>('input')

watch(open, () => (typed.value = props.name))

async function submit(): Promise<void> {
  const name = typed.value.trim()
  const reply = await props.rename(name)
  refusal.value = reply.ok ? null : reply.reason
  if (!reply.ok) return
  emit('renamed', name)
  open.value = false
}
</script>

<template>
  <AppDialog v-model:open="open" title="Rename" :first="input">
    <form @submit.prevent="submit">
      <input
        ref="input"
        v-model="typed"
        class="input"
        aria-label="Name"
        maxlength="80"
        @focus="input?.select()"
      />
      <button class="button large primary">Rename</button>
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
    </form>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 0.5rem;
}
</style>
