import { spawn, spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { giveUp, say, succeeds } from './shell.mjs'

const fetchedMajor = 24

/**
 * As package.json's `engines`. The tasks need a Node that strips types, which came with 22.18 and 23.6,
 * and better-sqlite3 crashes one without N-API 10, which came with 22.14 and 23.6.
 */
export function isSuitable(version) {
  const [major, minor] = (version?.match(/\d+/g) ?? []).map(Number)
  return major > 23 || (major === 23 && minor >= 6) || (major === 22 && minor >= 18)
}

const runs = (node) => isSuitable(spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout)

/** Calls `start` if this Node will do, and otherwise runs the same command again on one that will. */
export async function onSuitableNode(start) {
  if (!isSuitable(process.version)) return relaunch(cachedNode())
  stopWithParent()
  await start()
}

function cachedNode() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache')
  const prefix = join(cache, 'worldstage', `node-${fetchedMajor}`)
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  if (runs(node)) return node

  const advice = `Install Node ${fetchedMajor} from https://nodejs.org, or Node 22 at 22.18 or later, and try again.`
  if (spawnSync('micromamba', ['--version']).error) giveUp(`Node ${process.version} is too old. ${advice}`)
  say(
    `Node ${process.version} is too old. Fetching Node ${fetchedMajor} from conda-forge into ${prefix}, once.`,
  )
  const fetched = succeeds('micromamba', [
    'create',
    '-y',
    '-p',
    prefix,
    '-c',
    'conda-forge',
    `nodejs=${fetchedMajor}`,
  ])
  if (!fetched || !runs(node)) giveUp(`Node ${fetchedMajor} could not be fetched. ${advice}`)
  return node
}

function relaunch(node) {
  // Under an npm script only, since the command itself promises one line for a mistake.
  if (process.env.npm_lifecycle_event) say(`Node ${process.version} is too old, so this runs on ${node}.`)
  // The tools that are started from there must find that Node too.
  process.env.PATH = [dirname(node), process.env.PATH].join(delimiter)
  const child = spawn(node, process.argv.slice(1), { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('exit', (status, signal) => {
    if (signal === null) process.exit(status)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
  })
}

/** A launcher that is killed outright can pass on no signal, but its channel to this process closes. */
function stopWithParent() {
  const stop = () => process.kill(process.pid, 'SIGTERM')
  if (process.connected === false) stop()
  process.once('disconnect', stop)
  process.channel?.unref()
}
