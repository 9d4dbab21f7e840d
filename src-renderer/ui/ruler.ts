import { useElementSize } from '@vueuse/core'
import { useTemplateRef, type Ref } from 'vue'

type Pixels = Readonly<Ref<number>>

/**
 * Measures the caller's `<span ref="ruler" class="ruler" />`, so that a layout that is worked out in code can
 * follow the player's text size and screen. `unit` is a rem unless the ruler is styled, and `target` is `--target`.
 */
export function useMeasures(): { unit: Pixels; target: Pixels } {
  const { width, height } = useElementSize(useTemplateRef<HTMLElement>('ruler'), { width: 24, height: 16 })
  return { unit: height, target: width }
}

export function useRuler(): Pixels {
  return useMeasures().unit
}
