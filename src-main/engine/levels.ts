export const levels = ['random', 'easy', 'normal', 'hard'] as const
export type Level = (typeof levels)[number]

export const levelInfo: Record<Level, { name: string; text: string }> = {
  random: { name: 'Random', text: 'Makes any legal move.' },
  easy: { name: 'Easy', text: 'Plausible, but short-sighted.' },
  normal: { name: 'Normal', text: 'A sensible player that uses the whole game.' },
  hard: { name: 'Hard', text: 'Trained by self-play. It looks ahead, and plays to win.' },
}
