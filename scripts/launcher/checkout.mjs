import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { giveUp, say, succeeds } from './shell.mjs'

export const root = fileURLToPath(new URL('../..', import.meta.url))

const buildConfig = 'electron.vite.config.ts'
const sources = ['src-main', 'src-preload', 'src-renderer', 'resources', 'build', 'package.json', buildConfig]
const parts = ['preload', 'renderer', 'main']

/** The folder of a build that is ready to run. WORLDSTAGE_BUILD names one to use as it is. */
export function readyBuild() {
  if (process.env.WORLDSTAGE_BUILD) return resolve(process.env.WORLDSTAGE_BUILD)
  const out = join(root, 'out')
  // An installed package comes built, and has no sources.
  if (!existsSync(join(root, buildConfig))) return out
  installPackages()
  const builtAt = Math.min(...parts.map((part) => changedAt(join(out, part))))
  if (sources.some((source) => lastChangeIn(join(root, source)) >= builtAt)) build(out)
  return out
}

export function installPackages() {
  const { packages } = readJson('package-lock.json')
  const names = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies })
  const folders = names.map((name) => `node_modules/${name}`)
  if (folders.every((folder) => readJson(`${folder}/package.json`)?.version === packages[folder].version))
    return
  say('Installing packages with npm ci.')
  // No package needs its install script, and ours would start this launcher again.
  const installed = succeeds('npm ci --include=dev --ignore-scripts --no-audit', [], {
    cwd: root,
    shell: true,
  })
  if (!installed) giveUp('The packages could not be installed.')
}

/** Builds aside and then moves in, so a build that fails or is interrupted leaves the last one whole. */
function build(out) {
  say('Building.')
  const startedAt = new Date()
  const draft = join(root, 'node_modules', '.cache', `worldstage-build-${process.pid}`)
  const builder = join(root, 'node_modules', 'electron-vite', 'bin', 'electron-vite.js')
  const options = { cwd: root, env: { ...process.env, NODE_ENV: 'production' } }
  const built = succeeds(process.execPath, [builder, 'build', '--outDir', draft], options)
  mkdirSync(out, { recursive: true })
  for (const part of built ? parts : []) {
    rmSync(join(out, part), { recursive: true, force: true })
    renameSync(join(draft, part), join(out, part))
    // A source that was edited during the build is then newer than it.
    utimesSync(join(out, part), startedAt, startedAt)
  }
  rmSync(draft, { recursive: true, force: true })
  if (!built) giveUp('The build failed.')
}

/** Folders count too: theirs is the only time that changes when a file is removed. */
function lastChangeIn(path) {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
  const inside = isFolder ? readdirSync(path, { recursive: true }) : []
  return Math.max(changedAt(path), ...inside.map((name) => changedAt(join(path, name))))
}

function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
}

function readJson(name) {
  const path = join(root, name)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
}
