const formats = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
}

/** Such as "Ann, Ben and Cat". */
export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return formats[joiner].format(items)
}

/** Such as "1 card" or "3 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Such as "−$1,250M" or "34 PP". */
export function inScore({ prefix, suffix }: { prefix: string; suffix: string }, amount: number): string {
  return `${amount < 0 ? '−' : ''}${prefix}${Math.abs(amount).toLocaleString('en-GB')}${suffix}`
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`
}
