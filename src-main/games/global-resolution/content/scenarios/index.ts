import type { Scenarios } from '../../../../engine/scenario.ts'

export const TWENTY_YEARS: Scenarios['campaign'] = {
  name: 'Twenty Years',
  tagline: 'Global Resolution, 1990 to 2010',
  stops: [],
}
