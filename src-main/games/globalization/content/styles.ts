export const STYLES = [
  { id: 'raider', name: 'Raider', text: 'Sues its rivals, and brings disasters on them.' },
  { id: 'builder', name: 'Builder', text: 'Builds factories.' },
  { id: 'financier', name: 'Financier', text: 'Takes companies public, and brokers them back.' },
  { id: 'monopolist', name: 'Monopolist', text: 'Pays over the odds to keep a company from a rival.' },
] as const

export type StyleId = (typeof STYLES)[number]['id']
