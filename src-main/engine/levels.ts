export const levels = ['random', 'normal'] as const
export type Level = (typeof levels)[number]

export const levelInfo: Record<Level, { name: string; text: string }> = {
  random: { name: 'Random', text: 'Makes any legal move.' },
  normal: { name: 'Normal', text: 'A sensible player that uses the whole game.' },
}
