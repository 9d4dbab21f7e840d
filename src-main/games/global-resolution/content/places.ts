import type { NationId } from './nations.ts'

export type Place = readonly [latitude: number, longitude: number]

/** Where a nation's crises are pinned when their cards name no place. */
export const HEARTLANDS: Record<NationId, Place> = {
  usa: [39, -99],
  russia: [61, 88],
  china: [35, 105],
  eu: [49, 9],
  japan: [36, 143],
  india: [21, 78],
}

/** By the card's name, for those that name a place or can mean only one. */
export const CRISIS_PLACES: Record<string, Place | undefined> = {
  'Liberation: Kuwait': [29.3, 47.6],
  'Anarchy: Liberia': [6.4, -9.4],
  'Genocide: Rwanda': [-1.9, 29.9],
  'WMD: Iraq': [35.5, 43.5],
  'Insurgency: Iraq': [33.3, 43.8],
  'Power Vacuum: Afghanistan': [33.9, 66],
  'Criminality: Panama': [8.5, -80.1],
  'Piracy: Somalia': [5.2, 48.5],
  'End of Apartheid': [-29, 24.7],
  'South American Rebels': [-4, -73],
  'Missile Testing: North Korea': [40.3, 127.4],
  'Nuclear Threat: Iran': [32.4, 53.7],
  'Mid East Peace Process': [31.8, 35.2],
}

/** For a global card that names no place. It belongs to nobody, so it lies in the Atlantic. */
export const HIGH_SEAS: Place = [17, -40]
