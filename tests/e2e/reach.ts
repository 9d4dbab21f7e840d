/**
 * Runs in the page, and lists each control that is smaller than `least` pixels, or has something lying on it.
 * A link within a sentence is as large as its words.
 */
export function unreachableControls(least: number): string[] {
  const top = document.querySelector('[role="dialog"], [role="menu"]') ?? document
  const controls = top.querySelectorAll('button, a, select, summary, input, [role="menuitem"]')
  return Array.from(controls).flatMap((control) => {
    const target = control.matches('[type="checkbox"], [type="radio"]') ? control.closest('label') : control
    if (!target.checkVisibility({ visibilityProperty: true }) || target.closest('.visually-hidden')) return []
    const name = `${target.className} “${(control.ariaLabel ?? target.textContent).trim().slice(0, 30)}”`
    target.scrollIntoView({ block: 'center', inline: 'center' })
    const box = target.getBoundingClientRect()
    const reach = getComputedStyle(target, '::before')
    const [width, height] = ['width', 'height'].map((side) =>
      Math.max(box[side], parseFloat(reach[side]) || 0),
    )
    if (Math.min(width, height) < least - 0.5)
      return [`${name} is ${Math.round(width)}x${Math.round(height)}`]
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    const isCovered = !target.contains(hit) && !target.parentElement.contains(hit)
    return isCovered ? [`${name} is under ${hit?.className}`] : []
  })
}
