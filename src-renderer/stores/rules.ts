import { defineStore } from 'pinia'
import { ref } from 'vue'

/** The rules as they open over the table. */
export const useRulesStore = defineStore('rules', () => {
  const isOpen = ref(false)
  const entry = ref<string>()

  function open(at?: string): void {
    entry.value = at
    isOpen.value = true
  }

  return { isOpen, entry, open }
})
