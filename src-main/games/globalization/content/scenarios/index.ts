import type { Scenarios } from '../../../../engine/scenario.ts'
import blackGold from './black-gold.json' with { type: 'json' }
import commonProperty from './common-property.json' with { type: 'json' }
import firstToTheDoor from './first-to-the-door.json' with { type: 'json' }
import seedMoney from './seed-money.json' with { type: 'json' }
import stormSeason from './storm-season.json' with { type: 'json' }
import theFirstBillion from './the-first-billion.json' with { type: 'json' }
import theWinnersCurse from './the-winners-curse.json' with { type: 'json' }
import underWater from './under-water.json' with { type: 'json' }

/** There is a way round each puzzle, so that nobody is stuck at one. */
export const THE_FIRST_BILLION: Scenarios['campaign'] = {
  name: 'The First Billion',
  tagline: 'Globalization, from one office to the world',
  stops: [
    { id: 'seed-money', caption: 'Detroit', at: [-83, 42], after: [], file: seedMoney },
    { id: 'under-water', caption: 'Buenos Aires', at: [-58, -35], after: ['seed-money'], file: underWater },
    { id: 'common-property', caption: 'Zurich', at: [9, 47], after: ['under-water'], file: commonProperty },
    {
      id: 'black-gold',
      caption: 'Cairo',
      at: [31, 30],
      after: ['under-water', 'common-property'],
      file: blackGold,
    },
    {
      id: 'first-to-the-door',
      caption: 'Beijing',
      at: [116, 40],
      after: ['black-gold'],
      file: firstToTheDoor,
    },
    {
      id: 'storm-season',
      caption: 'Balikpapan',
      at: [117, -1],
      after: ['black-gold', 'first-to-the-door'],
      file: stormSeason,
    },
    { id: 'the-winners-curse', caption: 'Accra', at: [0, 6], after: ['storm-season'], file: theWinnersCurse },
    {
      id: 'the-first-billion',
      caption: 'Chennai',
      at: [80, 13],
      after: ['storm-season', 'the-winners-curse'],
      file: theFirstBillion,
    },
  ],
}
