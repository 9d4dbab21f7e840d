import type { Plugin } from 'vite'
import { oldestBrowsers } from './oldest.ts'

/** Builds the page's script and styles for the oldest browsers, and names them in its message to older ones. */
export function oldBrowsers(): Plugin {
  const target = oldestBrowsers.flatMap(({ targets, version }) => targets.map((name) => name + version))
  const names = oldestBrowsers.map(({ name, version }) => `${name} ${version}`)
  const listed = new Intl.ListFormat('en-GB').format(names)
  return {
    name: 'old-browsers',
    // Set in place, since a list in the configuration would be added to electron-vite's own target.
    config(config) {
      config.build = { ...config.build, target }
    },
    transformIndexHtml: { order: 'pre', handler: (html) => html.replace('%OLDEST_BROWSERS%', listed) },
  }
}
