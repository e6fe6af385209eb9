import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Address } from '../../../protocol/network';

/** By the names that the three systems give their adapters. The first that fits counts, and more is likelier. */
const kinds: [name: RegExp, kind: string, likelihood: number][] = [
  [
    /^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|podman|cni)|virtual|vmware|hyper-v|wsl/i,
    'Virtual machine',
    -20,
  ],
  [/^(u?tun|tap|wg|ppp|zt|ipsec)|vpn|tailscale|zerotier|wireguard/i, 'VPN', -10],
  [/^(bridge1\d\d|ap\d)|local area connection\*/i, 'Hotspot', 8],
  [/^wl|wi-?fi|wireless/i, 'Wi-Fi', 10],
  [/^en\d+$/, 'Wi-Fi or cable', 9],
  [/^(en|eth)/i, 'Cable', 6],
];

/** A public address is never chosen unasked: that would open the game to the internet. */
const ranges: [range: RegExp, likelihood: number][] = [
  [/^192\.168\./, 3],
  [/^10\./, 2],
  [/^172\.(1[6-9]|2\d|3[01])\./, 1],
  [/^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./, -5],
  [/^169\.254\./, -15],
];

type Adapters = Record<string, Pick<NetworkInterfaceInfo, 'address' | 'family'>[] | undefined>;

/** The addresses that a phone might reach, likeliest first. */
export function localAddresses(adapters: Adapters = networkInterfaces()): Address[] {
  const rated = Object.entries(adapters).flatMap(([name, all = []]) =>
    all.flatMap(({ address, family }) => {
      const range = family === 'IPv4' && ranges.find(([pattern]) => pattern.test(address));
      const [, kind = name, likelihood = 0] = kinds.find(([pattern]) => pattern.test(name)) ?? [];
      return range ? { address, kind, likelihood: likelihood + range[1] } : [];
    }),
  );
  return rated.sort((a, b) => b.likelihood - a.likelihood).map(({ address, kind }) => ({ address, kind }));
}
