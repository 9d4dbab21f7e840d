import { z } from 'zod'
import { id, paging, request } from './request.ts'

export const challengeRequests = {
  'challenges.new': request(z.object({ game: id }), async ({ host }, asked) => ({
    id: await host.challenges.begin(asked),
  })),
  /** Takes a code as it was typed. Its refusal says what is wrong with it. */
  'challenges.start': request(z.object({ code: z.string().max(100) }), async ({ host }, asked) => ({
    id: await host.challenges.begin(asked),
  })),
  'challenges.played': request(paging, ({ host }, page) => host.challenges.played(page)),
}
