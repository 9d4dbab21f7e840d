import type { Skin } from '../skin.ts'
import HandStrip from './HandStrip.vue'
import { icons } from './icons.ts'
import OwnTraits from './OwnTraits.vue'
import WorldBoard from './WorldBoard.vue'

export const skin: Skin = {
  Board: WorldBoard,
  holdsHeadlines: true,
  hasSheets: true,
  Hand: HandStrip,
  Score: OwnTraits,
  icons,
}
