import { z } from 'zod'
import { id, request } from './request.ts'

export const transferRequests = {
  'saves.duplicate': request(z.object({ id }), ({ host }, { id }) => ({ id: host.transfers.duplicate(id) })),
}
