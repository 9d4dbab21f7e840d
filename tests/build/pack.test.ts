import { extractAll } from '@electron/asar'
import { spawn } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import config from '../../build/electron-builder.ts'
import manifest from '../../package.json' with { type: 'json' }
import { root } from '../../scripts/launcher/checkout.mjs'
import { layoutAround } from '../../src-main/platform/layout.ts'
import buildOnce from '../support/build-once.ts'
import { playerAt, socketBridge } from '../support/player.ts'
import { scratchFolder, writeFiles } from '../support/scratch.ts'
import { firstLine, stop } from '../support/serve.ts'

const plist = '<?xml version="1.0"?><plist version="1.0"><dict></dict></plist>'
const helper = 'Electron.app/Contents/Frameworks/Electron Helper.app/Contents'

/** Empty files in the shape of each runtime. They give a real archive to test, and no app to ship. */
const runtimes = {
  linux: { electron: '' },
  win32: { 'electron.exe': '' },
  darwin: {
    'Electron.app/Contents/Info.plist': plist,
    'Electron.app/Contents/MacOS/Electron': '',
    [`${helper}/Info.plist`]: plist,
    [`${helper}/MacOS/Electron Helper`]: '',
  },
}

/** The builder refuses to pack for macOS on Windows. */
const targets = [
  ['linux', 'x64'],
  ['win32', 'x64'],
  ['darwin', 'x64'],
  ['darwin', 'arm64'],
].filter(([platform]) => platform !== 'darwin' || process.platform !== 'win32')

function filesIn(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return entries.map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
}

/** Packs the app without the network. Gives its resources folder. */
async function pack(platform: string, arch: string, afterPack = null) {
  vi.stubEnv('NO_UPDATE_NOTIFIER', '1')
  const { Arch, build, Platform } = await import('electron-builder')
  const output = scratchFolder()
  await build({
    projectDir: root,
    targets: Platform.fromString(platform).createTarget('dir', Arch[arch]),
    config: {
      ...structuredClone(config),
      afterPack,
      electronDist: writeFiles(scratchFolder(), runtimes[platform]),
      // Each of these edits the runtime, or needs a tool that is downloaded.
      electronFuses: null,
      disableAsarIntegrity: true,
      icon: null,
      directories: { buildResources: scratchFolder(), output },
      win: { ...config.win, signAndEditExecutable: false },
      mac: { ...config.mac, identity: null },
    },
  })
  return join(
    output,
    filesIn(output).find((file) => file.endsWith('/app.asar')),
    '..',
  )
}

/** Plain Node cannot read an archive, so it becomes a folder of the same name. */
function openArchive(resources: string) {
  const archive = join(resources, 'app.asar')
  extractAll(archive, `${archive}.open`)
  rmSync(archive)
  renameSync(`${archive}.open`, archive)
  return archive
}

describe.runIf(process.env.WORLDSTAGE_FULL)('the packed app', () => {
  beforeAll(buildOnce)

  it.each(targets)('holds what %s on %s needs and no more, in under 15 MB', async (platform, arch) => {
    const resources = await pack(platform, arch)
    const bytes = filesIn(resources).reduce((sum, file) => sum + statSync(join(resources, file)).size, 0)
    expect(bytes).toBeLessThan(15_000_000)

    const app = openArchive(resources)
    const sqlite = `node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node`
    const binaries = filesIn(resources).filter((file) => file.endsWith('.node'))
    expect(binaries.toSorted()).toEqual([`app.asar.unpacked/${sqlite}`, `app.asar/${sqlite}`])
    expect(readdirSync(app).toSorted()).toEqual(['node_modules', 'out', 'package.json', 'resources'])
    const files = filesIn(app)
    expect(files).toEqual(
      expect.arrayContaining([manifest.main, 'out/preload/index.cjs', 'out/renderer/index.html']),
    )
    expect(files.filter((file) => /\.(ts|vue|c|cpp|h)$/.test(file))).toEqual([])
    const isPacked = (name) => files.includes(`node_modules/${name}/package.json`)
    expect(Object.keys(manifest.devDependencies).filter(isPacked)).toEqual([])
    expect(readdirSync(resources)).toEqual(expect.arrayContaining(['LICENSE', 'NOTICE.md']))
    expect(existsSync(layoutAround(pathToFileURL(join(app, manifest.main)).href).icon)).toBe(true)
  })

  it('has all that a deb must name, and an AppImage that keeps the sandbox', async () => {
    const made = {}
    await pack('linux', 'x64', ({ packager, outDir }) =>
      packager.createTargets(['deb', 'appimage'], (name, make) => (made[name] = make(outDir))),
    )
    await expect(made.deb.checkOptions()).resolves.toMatchObject({ maintainer: manifest.author })
    expect(await made.appimage.desktopEntry.value).toContain('\nExec=AppRun %U\n')
  })

  it("plays the strongest bot's moves in a thread outside the archive, and saves them", async () => {
    const app = openArchive(await pack(process.platform, process.arch))
    rmSync(join(app, 'out/main/worker.mjs'))
    expect(readdirSync(join(app, 'node_modules'))).not.toContain('tinypool')
    const dataDir = scratchFolder()
    async function serve() {
      const args = ['serve', '--no-open', '--port', '0', '--data', dataDir]
      const host = spawn(process.execPath, [join(app, 'out/main/cli.mjs'), ...args])
      onTestFinished(() => stop(host))
      return { host, player: playerAt(await socketBridge(await firstLine(host))) }
    }

    const { host, player } = await serve()
    const { levels } = await player.ask('catalog.get')
    await player.start('global-resolution', levels.at(-1).id)
    const left = await player.play(12)
    await stop(host, 'SIGKILL')
    expect(left.course.length, 'rounds that the bots have played too').toBeGreaterThan(2)
    expect(readFileSync(join(dataDir, 'worldstage.log'), 'utf8')).toMatch(/^\S+ Serving at \S+\n$/)
    expect((await (await serve()).player.open(left.id)).board).toEqual(left.board)
  })
})
