import { z } from 'zod'
import { newCampaign, title } from '../../host/messages/inputs.ts'
import { count, id, nothing, request } from './request.ts'

export const campaignRequests = {
  'campaigns.list': request(nothing, ({ host }) => host.campaigns.list()),
  'campaigns.start': request(newCampaign, ({ host }, choices) => ({ id: host.startCampaign(choices) })),
  'campaigns.get': request(z.object({ id }), ({ host }, { id }) => host.campaigns.page(id)),
  'campaigns.pick': request(z.object({ id, player: count, side: id }), ({ host }, { id, player, side }) =>
    host.campaigns.pick(id, player, side),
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
