import type { Configuration } from 'electron-builder'
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'

/** With no folder named, the builder downloads the pinned release. */
function runtimeFrom(folder: string | undefined): Configuration {
  if (!folder) return {}
  const version = readFileSync(join(folder, 'version'), 'utf8')
  return { electronDist: resolve(folder), electronVersion: version.trim().replace(/^v/, '') }
}

/** A whole list for each platform, because a list of exclusions alone packs the whole repository. */
function filesFor(platform: 'win32' | 'darwin' | 'linux'): string[] {
  return [
    'out/**',
    'resources/icon.png',
    '!node_modules/tinypool/**',
    '!node_modules/node-addon-api/**',
    '!node_modules/better-sqlite3/{deps,src}/**',
    // The builder fills in ${arch}. Its ${platform} would be the machine that builds, not the target.
    `!node_modules/better-sqlite3/prebuilds/!(${platform}-\${arch}).node`,
  ]
}

export default {
  ...runtimeFrom(process.env.WORLDSTAGE_ELECTRON),
  appId: 'app.worldstage.desktop',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  directories: { buildResources: 'build', output: 'dist' },
  icon: 'resources/icon.png',
  publish: null,
  // The builder makes no deb without this field, and the project has no site to name in it.
  extraMetadata: { homepage: '' },
  fileAssociations: {
    ext: 'worldstage',
    name: 'Worldstage.Save',
    description: 'Worldstage game or campaign',
    mimeType: 'application/x-worldstage',
    role: 'Viewer',
    rank: 'Owner',
  },
  // One prebuilt SQLite serves both Node and Electron.
  npmRebuild: false,
  // All that a worker thread loads lies outside the archive: ours, SQLite's driver and the pool's own entry.
  asarUnpack: [
    'node_modules/better-sqlite3/**',
    'out/main/worker.mjs',
    'out/main/chunks/**',
    'resources/icon.png',
  ],
  extraResources: [{ from: 'node_modules/tinypool', to: 'node_modules/tinypool' }, 'LICENSE', 'NOTICE.md'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Setting a fuse breaks the signature, and Apple silicon starts nothing without one.
    resetAdHocDarwinSignature: true,
  },
  win: { files: filesFor('win32'), target: { target: 'nsis', arch: 'x64' } },
  // The file type needs no perMachine: the installer registers it for whomever it installs for.
  nsis: { oneClick: false, allowToChangeInstallationDirectory: true },
  mac: {
    files: filesFor('darwin'),
    target: { target: 'dmg', arch: ['x64', 'arm64'] },
    category: 'public.app-category.board-games',
    // macOS asks before an app may use the local network, and shows this reason.
    extendInfo: {
      NSLocalNetworkUsageDescription: 'To host and find games on your network.',
      NSBonjourServices: ['_worldstage._tcp'],
    },
  },
  linux: {
    files: filesFor('linux'),
    target: ['deb', 'AppImage'],
    category: 'Game;BoardGame',
    maintainer: 'The Worldstage contributors',
    syncDesktopName: true,
  },
  // The builder's default is --no-sandbox, even where the system has one to give.
  appImage: { executableArgs: [] },
} satisfies Configuration
