export const STYLES = [
  { id: 'hawk', name: 'Hawk', text: 'Arms at every chance, and hands its wars to rivals.' },
  { id: 'diplomat', name: 'Diplomat', text: 'Talks before it fights, and looks after its people.' },
  {
    id: 'industrialist',
    name: 'Industrialist',
    text: 'Trades Environment for Economy, and outspends a crisis.',
  },
  { id: 'green', name: 'Green', text: 'Builds up its Environment, and is loath to spend it.' },
] as const

export type StyleId = (typeof STYLES)[number]['id']
