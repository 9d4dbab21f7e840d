/**
 * Runs in the page, and lists each word that is broken across lines, runs off its card, lies on another
 * word, or is cut off where no scrolling reaches it. Two cuts are on purpose: a line that ends in an
 * ellipsis, and the strip of Power Combinations, which shows only the whole lines that fit.
 */
export function illegibleWords(): string[] {
  const faults = []
  const shown = []
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const node = walker.currentNode
    const parent = node.parentElement
    const ancestors = lineOf(parent)
    const isHidden = ancestors.some(({ style }) => style.clipPath !== 'none')
    if (isHidden || !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue

    for (const { 0: word, index } of node.textContent.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range()
      range.setStart(node, index)
      range.setEnd(node, index + word.length)
      const box = range.getBoundingClientRect()
      const card = parent.closest('.playing-card')?.getBoundingClientRect()
      if ([...range.getClientRects()].some(({ top }) => top > box.top + 2)) faults.push(`${word} is broken`)
      if (card && !holds(card, box)) faults.push(`${word} runs off its card`)

      const cutter = ancestors.find(({ style, frame }) => style.overflow !== 'visible' && !holds(frame, box))
      if (!cutter) shown.push({ word, box, node })
      else if (!isReachable(cutter, box) && !parent.closest('.strip li')) faults.push(`${word} is cut off`)
    }
  }
  shown.forEach((one, index) => {
    const other = shown.slice(index + 1).find(({ box, node }) => node !== one.node && overlap(one.box, box))
    if (other) faults.push(`${one.word} lies on ${other.word}`)
  })
  return faults

  function lineOf(element) {
    if (!element) return []
    const own = { style: getComputedStyle(element), frame: element.getBoundingClientRect() }
    return [own, ...lineOf(element.parentElement)]
  }

  function isReachable({ style, frame }, box) {
    const across = spans(frame, box, 'left', 'right') || style.textOverflow === 'ellipsis'
    const down = spans(frame, box, 'top', 'bottom')
    return (across || style.overflowX === 'auto') && (down || style.overflowY === 'auto')
  }

  /** A word's box is a little taller than its ink. */
  function spans(frame, box, start, end) {
    return box[start] >= frame[start] - 2 && box[end] <= frame[end] + 2
  }

  function holds(frame, box) {
    return spans(frame, box, 'left', 'right') && spans(frame, box, 'top', 'bottom')
  }

  function overlap(one, other) {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left)
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)
    return across > 2 && down > Math.min(one.height, other.height) / 3
  }
}
