import type { Skin } from '../skin.ts'
import HandStrip from './HandStrip.vue'
import { icons } from './icons.ts'
import WorldBoard from './WorldBoard.vue'

export const skin: Skin = { Board: WorldBoard, holdsHeadlines: true, Hand: HandStrip, icons }
