import type { Skin } from '../skin.ts'
import HandStrip from './HandStrip.vue'
import { icons } from './icons.ts'
import NationMap from './map/NationMap.vue'
import OwnTraits from './OwnTraits.vue'
import WorldBoard from './WorldBoard.vue'

export const skin: Skin = {
  Board: WorldBoard,
  Map: NationMap,
  footRems: 5.5,
  holdsHeadlines: true,
  hasSheets: true,
  Hand: HandStrip,
  Score: OwnTraits,
  icons,
}
