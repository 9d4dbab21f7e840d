import type {
  CompatData,
  CompatStatement,
  Identifier,
  SimpleSupportStatement,
} from '@mdn/browser-compat-data'
import { createRequire } from 'node:module'
import { oldestBrowsers } from './oldest.ts'

const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData
const scopes = [javascript.builtins, javascript.builtins?.Intl, api, api.Window]

const inside = (scope: Identifier | undefined, name: string) =>
  scope && Object.hasOwn(scope, name) ? scope[name] : undefined

const feature = (name: string) => scopes.map((scope) => inside(scope, name)).find(Boolean)

/** Which of the oldest browsers lack a global such as `Highlight`. None, if MDN does not know it. */
export function lackingGlobal(name: string): string[] {
  return lacking(feature(name)?.__compat)
}

/** The same for a member, on the first of `owners` that has it. */
export function lackingMember(owners: string[], name: string): string[] {
  const members = owners.flatMap((owner) =>
    [name, `${name}_static`].map((key) => inside(feature(owner), key)),
  )
  return lacking(members.find(Boolean)?.__compat)
}

function lacking(compat: CompatStatement | undefined): string[] {
  if (!compat) return []
  return oldestBrowsers
    .filter(({ mdn, version }) =>
      mdn.some((id) => ![compat.support[id] ?? []].flat().some((span) => covers(span, version))),
    )
    .map(({ name, version }) => `${name} ${version}`)
}

function covers(span: SimpleSupportStatement, version: string): boolean {
  if (span.flags ?? span.prefix ?? span.alternative_name) return false
  const hasCome = (release: string | false | undefined) =>
    Boolean(release) && String(release).replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0
  return hasCome(span.version_added) && !hasCome(span.version_removed)
}
