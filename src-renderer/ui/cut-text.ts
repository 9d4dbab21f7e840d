import { useEventListener } from '@vueuse/core'

/** Any line that ends in an ellipsis shows the whole of itself when it is pointed at. */
export function useCutTextTips(): void {
  let tipped: HTMLElement | undefined
  useEventListener('pointerover', ({ target }) => {
    const line = target instanceof Element ? target.closest<HTMLElement>('.truncate') : null
    if (line === tipped) return
    tipped?.removeAttribute('title')
    tipped = line && !line.title && line.scrollWidth > line.clientWidth ? line : undefined
    if (tipped) tipped.title = tipped.innerText
  })
}
