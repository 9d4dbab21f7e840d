export const STYLES = [
  { id: 'hawk', name: 'Hawk', text: 'Fights its wars, and cracks down on crime.' },
  { id: 'diplomat', name: 'Diplomat', text: 'Talks its way out of wars, and presses for peace.' },
  {
    id: 'industrialist',
    name: 'Industrialist',
    text: 'Builds its Economy, and spends its way out of trouble.',
  },
  { id: 'green', name: 'Green', text: 'Puts the Environment first.' },
] as const

export type StyleId = (typeof STYLES)[number]['id']
