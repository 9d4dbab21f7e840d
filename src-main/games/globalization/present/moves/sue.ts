import { at, range } from '../../../../engine/lists.ts'
import type { Fact } from '../../../../engine/prompt.ts'
import type { Sentence } from '../../../../engine/sentence.ts'
import { counted } from '../../../../engine/words.ts'
import { cardName, LAWYER } from '../../content/assets.ts'
import type { EventOf } from '../../model/events.ts'
import type { ActionOf } from '../../rules/moves/index.ts'
import { cardKey, targetOf } from '../keys.ts'
import { conjugate, notable, type Voice } from '../log/voice.ts'
import { verb } from '../prompts/verb.ts'
import type { Scene } from '../scene.ts'
import { called, cardTerm, object, say } from '../words.ts'
import type { Words } from './move-words.ts'

export const sueWords: Words<'sue', 'sued'> = {
  verb(scene) {
    const { view, audience, seat } = scene
    return verb(scene, {
      id: 'sue',
      label: 'Sue',
      icon: cardKey(LAWYER),
      target: targetOf.card(LAWYER),
      key: 'rival',
      question: 'Play a Lawyer against',
      objects: range(view.players.length).filter((rival) => rival !== seat),
      choice: (rival) => ({
        value: rival,
        label: at(audience.names, rival),
        detail: counted(at(view.players, rival).handSize, 'card'),
        target: targetOf.seat(rival),
      }),
      action: (rival) => ({ type: 'sue', rival }),
    })
  },
  button: ({ audience }, { rival }) => `Sue ${audience.names[rival] ?? 'a rival'}`,
  preview: (scene, action) => ({ facts: lawsuit(scene, action) }),
  lines: {
    sued: (voice, event) => notable(cardKey(LAWYER), sued(voice, event), [event.rival]),
  },
}

function lawsuit({ view, audience }: Scene, { rival }: ActionOf<'sue'>): Fact[] {
  return [
    { label: 'You take', value: `1 of ${counted(at(view.players, rival).handSize, 'card')}, blind` },
    { label: 'Unless', value: `${called(audience, rival)} holds a ${cardName(LAWYER)}` },
  ]
}

function sued({ audience, does }: Voice, { seat, rival, defended, secret }: EventOf<'sued'>): Sentence {
  const suit = say`${does(seat, 'sue')} ${object(audience, rival)}`
  const own = rival === audience.viewer
  if (defended) return say`${suit}, but ${own ? 'your' : 'their'} ${cardTerm(LAWYER)} has the case dropped.`
  const taken = secret ? say`${own ? 'your' : 'their'} ${cardTerm(secret.card)} card` : ['a card']
  const helpless = own ? '' : ', who has no Lawyer,'
  return say`${suit}${helpless} and ${conjugate(audience, seat, 'take')} ${taken}.`
}
