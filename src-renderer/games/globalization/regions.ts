interface RegionLook {
  /** Dark enough to carry white text. A market's regions share a family of hues. */
  colour: string
  /** The open sea where the region's plaque would like to lie. */
  plaque: [latitude: number, longitude: number]
}

const looks: Record<string, RegionLook> = {
  'North America': { colour: '#2f5f9b', plaque: [17, -128] },
  'Latin America': { colour: '#3878ab', plaque: [-27, -101] },
  Europe: { colour: '#4c5eab', plaque: [39, -38] },
  Africa: { colour: '#8a6a2b', plaque: [-20, -12] },
  'Middle East': { colour: '#a35f36', plaque: [-8, 61] },
  India: { colour: '#94752a', plaque: [-26, 83] },
  Russia: { colour: '#2c7161', plaque: [78, 108] },
  China: { colour: '#3b8355', plaque: [24, 154] },
  'Pacific Rim': { colour: '#287f85', plaque: [5, 157] },
}

export const marketColours = ['#3f74b5', '#a87a2e', '#35866a']

export function lookOf(region: string): RegionLook {
  return looks[region] ?? { colour: 'var(--line)', plaque: [0, 0] }
}
