import type { Method } from './contract.ts'

/** A stranger is a page on the LAN that has not been let in. A screen shows the table to the room. */
export type Standing = 'owner' | 'guest' | 'screen' | 'stranger'

const forStrangers: Method[] = ['session.hello', 'screen.hello', 'guest.join']

const forScreens: Method[] = ['session.hello', 'screen.hello', 'catalog.get', 'table.open', 'table.leave']

/** A spectator is a guest with no seat, so the table itself refuses it any move. */
const forGuests: Method[] = [
  ...forStrangers,
  'catalog.get',
  'games.reference',
  'guest.sit',
  'guest.stand',
  'guest.pick',
  'guest.legacy',
  'guest.side',
  'guest.ready',
  'table.open',
  'table.leave',
  'table.act',
  'table.preview',
  'table.actRun',
  'table.previewDraft',
  'table.hint',
  'table.draft',
  'table.advise',
  'table.plan',
  'table.early',
  'table.previewEarly',
  'table.answerEarly',
  'table.lift',
  'table.undo',
  'table.orders',
  'table.handOver',
  'table.concede',
  'table.stop',
  'table.log',
  'table.dossier',
  'table.previously',
  'table.catchUp',
]

/** A request that is not listed here is the owner's alone. */
export function accessRefusal(standing: Standing, method: Method): string | null {
  if (standing === 'owner') return method.startsWith('guest.') ? 'That is for guests on the LAN.' : null
  if (standing === 'guest') return forGuests.includes(method) ? null : 'Only the host can do that.'
  if (standing === 'screen') return forScreens.includes(method) ? null : 'The big screen only watches.'
  return forStrangers.includes(method) ? null : 'Join the table first.'
}
