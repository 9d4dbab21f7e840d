export const ordinals = ['1st', '2nd', '3rd', '4th', '5th', '6th']

const figures = new Intl.NumberFormat('en-GB')

/** Such as "−1,250". */
export function inFigures(amount: number): string {
  return figures.format(amount).replace('-', '−')
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names)
}

/** Such as "1:05". */
export function onAClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
}

/** Such as "2½". */
export function inHalves(amount: number): string {
  if (Number.isInteger(amount)) return String(amount)
  return `${Math.floor(amount) || ''}½`
}
