import { z } from 'zod'
import { legacyChoice, newCampaign, title } from '../../host/messages/inputs.ts'
import { count, id, request } from './request.ts'

export const campaignRequests = {
  /** Latest first. With no limit, all of them. */
  'campaigns.list': request(
    z.object({ offset: count.default(0), limit: count.optional() }),
    ({ host }, paging) => host.campaigns.list(paging),
  ),
  /** Those that are not over, latest first. */
  'campaigns.inProgress': request(z.object({ limit: count.max(20).default(3) }), ({ host }, { limit }) =>
    host.tasks.run(null, (pause) => host.campaigns.inProgress(limit, pause)),
  ),
  /** For a campaign that would not open: whether it is damaged, and what `campaigns.repair` would do. */
  'campaigns.examine': request(z.object({ id }), ({ host }, { id }) => host.campaigns.examine(id)),
  'campaigns.repair': request(z.object({ id }), ({ host }, { id }) => host.campaigns.repair(id)),
  'campaigns.start': request(newCampaign, ({ host }, choices) => ({
    id: host.dealer.startCampaign(choices),
  })),
  'campaigns.get': request(z.object({ id }), ({ host }, { id }) => host.campaigns.page(id)),
  'campaigns.pick': request(z.object({ id, player: count, side: id }), ({ host }, { id, player, side }) =>
    host.campaigns.pick(id, player, side),
  ),
  'campaigns.legacy': request(
    legacyChoice.extend({ id, player: count }),
    ({ host }, { id, player, ...choice }) => host.campaigns.takeLegacy(id, player, choice),
  ),
  /** Gives the game to play now, and deals it if need be. */
  'campaigns.play': request(z.object({ id }), ({ host }, { id }) => ({ id: host.campaigns.playOn(id) })),
  'campaigns.rename': request(z.object({ id, name: title }), ({ host }, { id, name }) =>
    host.campaigns.rename(id, name),
  ),
  'campaigns.delete': request(z.object({ id, deleted: z.boolean() }), ({ host }, { id, deleted }) =>
    host.campaigns.setDeleted(id, deleted),
  ),
}
