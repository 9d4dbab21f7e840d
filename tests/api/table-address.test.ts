import { describe, expect, it } from 'vitest'
import { tableLink } from '../../src-main/api/table-address.ts'

describe('a typed address', () => {
  it.each([
    ['192.168.1.20', 'http://192.168.1.20:47111/'],
    [' 10.0.0.5:5000 ', 'http://10.0.0.5:5000/'],
    ['HTTP://Den.local:47111/?code=ABC234#/join', 'http://den.local:47111/?code=ABC234'],
    ['den', 'http://den:47111/'],
    ['http://ann:pass@172.16.0.1/elsewhere?x=1', 'http://172.16.0.1:47111/'],
  ])('%s opens %s', (typed, link) => {
    expect(tableLink(typed)).toBe(link)
  })

  it.each([
    '',
    'example.com',
    '203.0.113.5',
    '172.32.0.1',
    'file:///etc/hosts',
    'javascript:alert(1)',
    'smb://den',
    '192.168.1.1.example.com',
  ])('"%s" is refused', (typed) => {
    expect(() => tableLink(typed)).toThrow('not an address on the LAN')
  })
})
