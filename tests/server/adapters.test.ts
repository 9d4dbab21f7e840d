import { expect, it } from 'vitest'
import { likelyAdapters } from '../../src-main/server/adapters.ts'

const v4 = (address, internal = false) => [{ address, family: 'IPv4', internal }]

it('puts the address of a home network first, and virtual ones last', () => {
  const adapters = likelyAdapters({
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    'VirtualBox Host-Only Network': v4('192.168.56.1'),
    eth1: v4('169.254.3.4'),
    eth0: v4('10.1.2.3'),
    'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6', internal: false }, ...v4('192.168.1.20')],
  })
  expect(adapters.map(({ address }) => address)).toEqual([
    '192.168.1.20',
    '10.1.2.3',
    '169.254.3.4',
    '192.168.56.1',
    '172.17.0.1',
  ])
})
