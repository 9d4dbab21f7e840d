import type { NetworkInterfaceInfo } from 'node:os'
import type { Adapter } from '../api/network.ts'

/** Containers, virtual machines and VPNs, by the names that the three systems give them. */
const virtual =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt|awdl|llw)|virtual|vmware|vpn|tailscale|wsl/i

/** Home routers hand out the first of these most often. A 169.254 address means that none answered. */
const ranges = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /^/]

/** The IPv4 addresses by which a guest might reach this computer, the likeliest first. */
export function likelyAdapters(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): Adapter[] {
  const doubt = ({ name, address }: Adapter) =>
    (virtual.test(name) ? ranges.length : 0) + ranges.findIndex((range) => range.test(address))
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ name, address })),
    )
    .sort((one, other) => doubt(one) - doubt(other))
}
