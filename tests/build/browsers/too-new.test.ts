import { ESLint } from 'eslint'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { oldestBrowsers } from '../../../build/browsers/oldest.ts'
import { root } from '../../../scripts/launcher/checkout.mjs'
import { scratchFolder, writeFiles } from '../../support/scratch.ts'

const tooNew = [
  ['Map.groupBy([1], String)', 'groupBy is missing from Chrome 111, Safari 16.4'],
  ['new Intl.Segmenter()', 'Segmenter is missing from Firefox 121'],
  ['const { withResolvers } = Promise', 'withResolvers is missing from Chrome 111, Safari 16.4'],
  ['new Set([1]).union(new Set([2]))', 'union is missing from Chrome 111, Firefox 121, Safari 16.4'],
  ['[1].values().map(String)', 'map is missing from Chrome 111, Firefox 121, Safari 16.4'],
  ['URL.canParse("")', 'canParse is missing from Chrome 111, Safari 16.4'],
  ['document.querySelector("div")?.checkVisibility()', 'checkVisibility is missing from Safari 16.4'],
  ['requestIdleCallback(() => 1)', 'requestIdleCallback is missing from Safari 16.4'],
  ['new window.Highlight()', 'Highlight is missing from Firefox 121, Safari 16.4'],
]

const oldEnough = [
  '[1].toSorted().findLast(Boolean)',
  'structuredClone(new Intl.ListFormat().format([]))',
  'const ours = { checkVisibility: () => true }; ours.checkVisibility()',
  'function scheduler(highlight: Highlight) { return highlight }; scheduler',
]

/** Lints one file by the project's own configuration, in a page so small that its types load quickly. */
async function complaints(name: string, source: string) {
  const cwd = writeFiles(scratchFolder(), {
    'src-renderer/tsconfig.json': JSON.stringify({
      compilerOptions: { strict: true, lib: ['ESNext', 'DOM'], types: [] },
      include: [name],
    }),
    [`src-renderer/${name}`]: source,
  })
  const eslint = new ESLint({
    cwd,
    overrideConfigFile: join(root, 'eslint.config.js'),
    ruleFilter: ({ ruleId }) => ruleId === 'browsers/too-new',
  })
  const [{ messages }] = await eslint.lintFiles(`src-renderer/${name}`)
  return messages.map(({ message }) => message.replace(', which a guest may use.', ''))
}

describe('the oldest browsers', () => {
  it('are kept from the built-ins and web APIs that they lack, and from no others', async () => {
    const source = [...tooNew.map(([line]) => line), ...oldEnough, 'export {}'].join(';\n')
    expect(await complaints('page.ts', source)).toEqual(tooNew.map(([, complaint]) => complaint))
  })

  it("are kept from them in a component's script and template", async () => {
    const source = `<script setup lang="ts">document.body.showPopover()</script>
      <template><p v-for="group in Object.groupBy([], String)">{{ Math.max(group) }}</p></template>`
    expect(await complaints('Page.vue', source)).toEqual([
      'showPopover is missing from Chrome 111, Firefox 121, Safari 16.4',
      'groupBy is missing from Chrome 111, Safari 16.4',
    ])
  })

  it.each(oldestBrowsers)('include $name, at the version that the manual gives', ({ name, version }) => {
    const manual = readFileSync(join(root, 'docs/friends.md'), 'utf8')
    expect(new RegExp(`^\\| ${name}[^|]*\\| (\\S+)`, 'm').exec(manual)[1]).toBe(version)
  })
})
