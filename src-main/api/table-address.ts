import { BlockList, isIPv4 } from 'node:net'
import { Mistake } from '../engine/mistake.ts'
import { usualLanPort } from './network.ts'

const localRanges = new BlockList()
for (const range of [
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.168.0.0/16',
]) {
  const [network = '', prefix] = range.split('/')
  localRanges.addSubnet(network, Number(prefix))
}

/** A bare name, or one under a domain that no public site can have. */
export const localName = /^[a-z\d-]+(\.(local|lan|home\.arpa|internal))?$/i

/** The link to a table, from an address as a person types or pastes it. It never leads off the LAN. */
export function tableLink(typed: string): string {
  const text = typed.trim()
  const url = URL.parse(/^[a-z]+:\/\//i.test(text) ? text : `http://${text}`)
  const host = url?.hostname ?? ''
  if (url?.protocol !== 'http:' || !(isIPv4(host) ? localRanges.check(host) : localName.test(host))) {
    throw new Mistake(`That is not an address on the LAN. It looks like 192.168.1.20:${usualLanPort}.`)
  }
  const code = url.searchParams.get('code')
  return `http://${host}:${url.port || usualLanPort}/${code ? `?code=${encodeURIComponent(code)}` : ''}`
}
