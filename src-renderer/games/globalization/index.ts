import type { Skin } from '../skin.ts'
import HandStrip from './hand/HandStrip.vue'
import { icons } from './icons.ts'
import MarketMap from './map/MarketMap.vue'
import MarketBoard from './MarketBoard.vue'
import OwnMoney from './OwnMoney.vue'
import ShortTracker from './tracker/ShortTracker.vue'

export const skin: Skin = {
  Board: MarketBoard,
  Map: MarketMap,
  footRems: 7,
  tallRules: ['bid-after-passing'],
  Hand: HandStrip,
  Score: OwnMoney,
  Aside: ShortTracker,
  icons,
}
