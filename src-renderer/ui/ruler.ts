import { useElementSize } from '@vueuse/core'
import { useTemplateRef, type Ref } from 'vue'

/**
 * The pixel height of the caller's `<span ref="ruler" class="ruler" />`, which is a rem unless it is styled.
 * It lets a layout that is worked out in code follow the player's text size.
 */
export function useRuler(): Readonly<Ref<number>> {
  return useElementSize(useTemplateRef<HTMLElement>('ruler'), { width: 1, height: 16 }).height
}
