import type { Option } from '../../../../engine/prompt.ts'
import { companyDeckSize } from '../../table.ts'
import type { Scene } from '../scene.ts'
import { appealOption } from '../variations/disaster-relief.ts'
import { streamlineOption } from '../variations/streamlining.ts'
import { brokerVerbs, clearDisaster, placeDisaster, privateAuction, sue } from './action-cards.ts'
import { factory, goPublic, office, repay } from './business.ts'
import { plain } from './verb.ts'

/** The verbs of Transactions. They keep their places, so that a number key always means the same one. */
export function menu(scene: Scene): Option[] {
  const [broker, ...secondBroker] = brokerVerbs(scene)
  return [
    office(scene),
    factory(scene),
    goPublic(scene),
    broker,
    privateAuction(scene),
    sue(scene),
    placeDisaster(scene),
    repay(scene),
    plain(scene, { id: 'knock', label: 'Knock', icon: 'knock' }, { type: 'knock' }),
    ...secondBroker,
    ...streamlineOption(scene),
    ...(scene.view.disasters.length > 0 ? [clearDisaster(scene)] : []),
    ...appealOption(scene),
    plain(scene, { id: 'end', label: endingLabel(scene), icon: 'auction' }, { type: 'endTransactions' }),
  ]
}

export function endingLabel({ view }: Scene): string {
  return companyDeckSize(view) > 0 ? 'Go to auction' : 'End turn'
}
