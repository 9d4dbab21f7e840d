import { watch, type Ref } from 'vue'

/** Runs once what has changed so far is on the screen. A hidden page draws nothing, so it does not wait. */
export function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work)
  else requestAnimationFrame(() => setTimeout(work))
}

/** Scrolling lays the page out, so it waits for the frame, which has to do that anyway. */
export function useScrollReset(box: Readonly<Ref<HTMLElement | null>>, subject: () => unknown): void {
  watch(subject, () => requestAnimationFrame(() => box.value?.scrollTo({ top: 0 })))
}
