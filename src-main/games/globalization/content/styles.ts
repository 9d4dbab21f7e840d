export const STYLES = [
  { id: 'raider', name: 'Raider', text: 'Sues the deepest pockets, and sets off disasters.' },
  { id: 'builder', name: 'Builder', text: 'Sinks its spare cash into factories.' },
  { id: 'financier', name: 'Financier', text: 'Buys on credit, even with cash in hand.' },
  { id: 'monopolist', name: 'Monopolist', text: 'Keeps to its own industries, and opens the bidding high.' },
] as const

export type StyleId = (typeof STYLES)[number]['id']
