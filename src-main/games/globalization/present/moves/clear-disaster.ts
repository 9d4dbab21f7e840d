import { DISASTER } from '../../content/assets.ts'
import { theRegion } from '../../content/regions.ts'
import { notable } from '../log/voice.ts'
import { consequences } from '../previews/outlook.ts'
import { advantage, regionChoice, verb } from '../prompts/verb.ts'
import { cardTerm, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const clearDisasterWords: Words<'clearDisaster', 'clearedDisaster'> = {
  lateVerb(scene) {
    if (scene.view.disasters.length === 0) return null
    return verb(scene, {
      id: 'clearDisaster',
      label: 'Clear Disaster',
      icon: 'clear',
      hotkey: 'C',
      key: 'region',
      question: 'Play a Disaster card to clear',
      objects: scene.view.disasters.toSorted(
        (first, second) => advantage(scene, first) - advantage(scene, second),
      ),
      choice: regionChoice,
      action: (region) => ({ type: 'clearDisaster', region }),
    })
  },
  button: (_scene, { region }) => `Clear ${theRegion(region)}`,
  preview(scene, { region }) {
    const { facts } = consequences(scene, {
      disasters: scene.view.disasters.filter((other) => other !== region),
    })
    return facts.length > 0 ? { facts } : { warning: 'As things stand, it changes nobody’s draw.' }
  },
  lines: {
    clearedDisaster: ({ does }, event) =>
      notable(
        'clear',
        say`${does(event.seat, 'clear')} the ${cardTerm(DISASTER)} in ${theRegion(event.region)}.`,
      ),
  },
}
