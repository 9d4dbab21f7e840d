import { Option } from 'commander'
import { games } from '../games/index.ts'

export function gameOption(): Option {
  return new Option('--game <game>', games.map(({ info }) => info.id).join(' or ')).makeOptionMandatory()
}
