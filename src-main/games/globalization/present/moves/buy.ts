import { stageOf } from '../../model/queries.ts'
import { paying, priceText } from '../previews/details.ts'
import type { Words } from './move-words.ts'

export const buyWords: Words<'buy'> = {
  button: (scene, action) => `Buy for ${priceText(scene, action)}`,
  preview: (scene, action) => paying(scene, action, { gains: stageOf(scene.view, 'privateAuction').company }),
  lines: {},
}
