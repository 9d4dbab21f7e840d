import { cpus } from 'node:os'

/** Each file's default export gives rows for one table. Those marked slow run only when named. */
const benchmarks = {
  engine: 'random play on one core, four players',
  thinking: "Hard's thinking time, in milliseconds",
  jobs: 'scaling over --jobs, and peak memory',
  click: 'from a click to the updated board, save included, in milliseconds',
  decisions: 'asked of a person in six-player Global Resolution, with the suggested orders on',
  commits: "made by a person on sheets in six-player Global Resolution, with Hard's choices and no orders",
  evening: "four people on sheets in Global Resolution, with Hard's choices and no orders",
  lan: 'from an action to all of 6 players and 30 spectators on loopback, in milliseconds',
  saves: 'opening the list and a game, in milliseconds',
  delays: "another page's move while the host does long work, in milliseconds",
  heap: "the host's heap over 1,000 games opened and left",
}
const slow = {
  electron: 'launch, memory and idle CPU, beside an empty Electron window',
  'window-click': "the same as click, in the app's own window",
  kills: 'a host killed mid-write',
  styles: 'one bot in a style among three plain ones of its level, without search',
  scenarios: 'the percentage of tries at each scenario in which a bot earns a medal',
  legacies:
    "the points of win share that each adds in duels of Normal bots, and how often game one's winner takes a series",
  league: 'Hard against its first fit and one-sided strategies, in duplicate',
  calibration: 'chances of winning, against what then happened',
  debrief: "the debrief's luck and costs in bots' duels, in PP or $M, with 95% intervals",
}

const titles = { ...benchmarks, ...slow }
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)
const unknown = names.find((name) => !Object.hasOwn(titles, name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(titles).join(', ')}.`)
  process.exit(2)
}

console.log(`${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}`)
for (const name of names) {
  console.log(`\n${name}: ${titles[name]}`)
  console.table(await (await import(`./${name}.ts`)).default())
}
