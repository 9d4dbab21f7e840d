/** Each layer of src-main, with the others that it may import. */
const layers = {
  engine: [],
  games: ['engine'],
  ai: ['engine'],
  saves: ['engine'],
  host: ['ai', 'saves', 'games', 'engine'],
  api: ['host', 'ai', 'saves', 'games', 'engine'],
  platform: ['engine'],
  server: ['platform', 'api', 'engine'],
  desktop: ['server', 'platform', 'api', 'engine'],
  cli: ['server', 'platform', 'api', 'host', 'ai', 'saves', 'games', 'engine'],
}

/** The worker is an entry, so it is the one to hand the bots their games. */
const worker = '^src-main/ai/worker\\.ts$'

const rule = (name, from, to) => ({ name, severity: 'error', from, to })

const layerRules = Object.entries(layers).map(([layer, below]) =>
  rule(
    `${layer}-imports-only-lower-layers`,
    { path: `^src-main/${layer}/`, pathNot: worker },
    { path: '^src-', pathNot: `^src-main/(${[layer, ...below].join('|')})/` },
  ),
)

export default {
  forbidden: [
    ...layerRules,
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule(
      'the-worker-needs-only-games',
      { path: worker },
      { path: '^src-', pathNot: '^src-main/(ai|games|engine)/' },
    ),
    rule('no-missing-modules', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    rule('source-imports-no-tooling', { path: '^src-' }, { path: '^(tests|scripts|build)/' }),
    rule(
      'games-are-reached-through-the-registry',
      { path: '^src-main/', pathNot: '^src-main/(games/|cli/score\\.ts$)' },
      { path: '^src-main/games/[^/]+/' },
    ),
    rule(
      'games-do-not-import-each-other',
      { path: '^(src-main|src-renderer)/games/([^/]+)/' },
      { path: '^(src-main|src-renderer)/games/[^/]+/', pathNot: '^[^/]+/games/$2/' },
    ),
    rule(
      'only-the-host-side-imports-node',
      { path: '^(src-main/(games|engine)|src-preload|src-renderer)/' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'only-the-desktop-imports-electron',
      { path: '^src-', pathNot: '^(src-main/desktop/|src-main/index\\.ts$|src-preload/)' },
      { path: '(^|node_modules/)electron(/|$)' },
    ),
    rule(
      'pages-import-only-types-from-the-host',
      { path: '^src-(renderer|preload)/' },
      { path: '^src-main/', pathNot: '^src-main/platform/channels\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
