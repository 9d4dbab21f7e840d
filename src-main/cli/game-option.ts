import { Option } from 'commander'
import { listed } from '../engine/words.ts'
import { games } from '../games/index.ts'

export function gameOption(): Option {
  const ids = games.map(({ info }) => info.id)
  return new Option('--game <game>', listed(ids, 'or')).makeOptionMandatory()
}
