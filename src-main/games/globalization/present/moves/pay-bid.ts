import { stageOf } from '../../model/queries.ts'
import { paying, priceText } from '../previews/details.ts'
import type { Words } from './move-words.ts'

export const payBidWords: Words<'payBid'> = {
  button: (scene, action) => `Pay ${priceText(scene, action)}`,
  preview: (scene, action) => paying(scene, action, { gains: stageOf(scene.view, 'paying').company }),
  lines: {},
}
