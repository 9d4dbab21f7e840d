import type { Scenarios } from '../../../../engine/scenario.ts'
import afterTheUnion from './after-the-union.json' with { type: 'json' }
import afterTheWave from './after-the-wave.json' with { type: 'json' }
import theDefault from './default.json' with { type: 'json' }
import kyoto from './kyoto.json' with { type: 'json' }
import oneCurrency from './one-currency.json' with { type: 'json' }
import openForBusiness from './open-for-business.json' with { type: 'json' }
import sixPartyTalks from './six-party-talks.json' with { type: 'json' }
import theCrash from './the-crash.json' with { type: 'json' }
import theGulfWar from './the-gulf-war.json' with { type: 'json' }
import theLostDecade from './the-lost-decade.json' with { type: 'json' }
import theRoadToDayton from './the-road-to-dayton.json' with { type: 'json' }
import theWorldsWorkshop from './the-worlds-workshop.json' with { type: 'json' }

export const TWENTY_YEARS: Scenarios['campaign'] = {
  name: 'Twenty Years',
  tagline: 'Global Resolution, 1990 to 2010',
  stops: [
    { id: 'the-gulf-war', caption: '1990', at: [47, 27], after: [], file: theGulfWar },
    {
      id: 'open-for-business',
      caption: '1991',
      at: [72, 11],
      after: ['the-gulf-war'],
      file: openForBusiness,
    },
    { id: 'after-the-union', caption: '1992', at: [48, 58], after: ['the-gulf-war'], file: afterTheUnion },
    {
      id: 'the-lost-decade',
      caption: '1995',
      at: [148, 32],
      after: ['open-for-business'],
      file: theLostDecade,
    },
    {
      id: 'the-road-to-dayton',
      caption: '1995',
      at: [16, 41],
      after: ['after-the-union'],
      file: theRoadToDayton,
    },
    {
      id: 'default',
      caption: '1998',
      at: [112, 70],
      after: ['after-the-union', 'the-lost-decade'],
      file: theDefault,
    },
    {
      id: 'the-worlds-workshop',
      caption: '2001',
      at: [118, 17],
      after: ['the-lost-decade'],
      file: theWorldsWorkshop,
    },
    {
      id: 'after-the-wave',
      caption: '2004',
      at: [88, -10],
      after: ['the-road-to-dayton', 'the-worlds-workshop'],
      file: afterTheWave,
    },
    { id: 'kyoto', caption: '2005', at: [146, 53], after: ['default', 'the-worlds-workshop'], file: kyoto },
    {
      id: 'six-party-talks',
      caption: '2006',
      at: [106, 43],
      after: ['after-the-wave', 'kyoto'],
      file: sixPartyTalks,
    },
    { id: 'the-crash', caption: '2008', at: [-78, 39], after: ['six-party-talks'], file: theCrash },
    { id: 'one-currency', caption: '2010', at: [2, 58], after: ['the-crash'], file: oneCurrency },
  ],
}
