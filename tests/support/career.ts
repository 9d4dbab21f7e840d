import { createHash } from 'node:crypto'

/** An entry of the career, told by its seats in order of rank: `['Ada', 90]`, or `['hard', 40]` for a bot. */
export function entry(label, results, more = {}) {
  const sides = more.sides ?? ['usa', 'china', 'russia']
  const best = Math.max(...results.map(([, score]) => score))
  return {
    id: createHash('sha256').update(label).digest('hex').slice(0, 24),
    name: label,
    game: more.game ?? 'global-resolution',
    finishedAt: more.finishedAt ?? 1_750_000_000_000,
    seats: results.map(([name, score, cost], seat) => ({
      name,
      side: sides[seat],
      bot: ['easy', 'normal', 'hard'].includes(name) ? name : null,
      score,
      place: results.filter(([, other]) => other > score).length,
      won: score === best,
      ...(cost !== undefined && { cost }),
    })),
    marks: { aided: [], playedOn: false, ...more.marks },
    rounds: 20,
    ...(more.trial && { trial: { kind: 'scenario', title: more.trial.id, ...more.trial } }),
  }
}

/** Stores them as played in this order. */
export function enter({ career, db }, entries) {
  db.write(() => entries.forEach((each, played) => career.add(each, played)))
}
