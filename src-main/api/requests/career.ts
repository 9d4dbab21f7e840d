import { z } from 'zod'
import { playerName } from '../../host/messages/inputs.ts'
import { nothing, paging, request } from './request.ts'

const name = z.string().max(200)
/** `unmarked` leaves out games that the AI played in, that were played on from a replay, or that are copies of a try. */
const person = z.object({ name, unmarked: z.boolean().optional() })
const listing = paging.extend(person.shape)

/** Each list has the latest first. A former name finds the person who had it. */
export const careerRequests = {
  'career.people': request(paging, ({ host }, page) => host.careers.people(page)),
  'career.get': request(person, ({ host }, query) => host.careers.overview(query)),
  'career.games': request(listing, ({ host }, query) => host.careers.games(query)),
  'career.rivals': request(listing, ({ host }, query) => host.careers.rivals(query)),
  'career.medals': request(listing, ({ host }, query) => host.careers.medals(query)),
  /** Given another person's name, it makes the two one. */
  'career.rename': request(z.object({ name, to: playerName }), ({ host }, { name, to }) =>
    host.careers.rename(name, to),
  ),
  /** Gives a former name its own career again. */
  'career.separate': request(z.object({ name }), ({ host }, { name }) => host.careers.separate(name)),
  /** Works out the cost of one more game's decisions, which takes seconds. False when none is left. */
  'career.judge': request(z.object({ name }), ({ host }, { name }) => host.costs.judgeNext(name)),
  'career.repair': request(nothing, ({ host }) => host.careers.repair()),
}
