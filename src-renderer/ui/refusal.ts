import { ref, watch, type Ref } from 'vue'

/** Why a form was refused. It goes as soon as anything that was `entered` changes. */
export function useRefusal(entered: () => unknown): Ref<string | null> {
  const refusal = ref<string | null>(null)
  watch(entered, () => (refusal.value = null))
  return refusal
}
