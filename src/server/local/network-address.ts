import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';
import { UserFacingError } from '../../core/result.ts';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family'>[]>;

/** Containers, virtual machines and tunnels have networks that a friend's phone is not on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|tun|tap|utun|wg|zt)|virtual|vmware/i;
/** The kinds of address that another machine may reach, the likeliest first. */
const RANGES = ['private', 'carrierGradeNat', 'unicast', 'linkLocal'];

/** The address at which others find a server that listens on `host`. */
export function addressToShare(host: string, interfaces?: Interfaces): string {
  const isEverywhere = ipaddr.isValid(host) && ipaddr.parse(host).range() === 'unspecified';
  if (isEverywhere) return networkAddress(interfaces ?? networkInterfaces());
  return host.includes(':') ? `[${host}]` : host;
}

function networkAddress(interfaces: Interfaces): string {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family }) => family === 'IPv4')
      .map(({ address }) => ({
        address,
        isVirtual: VIRTUAL.test(name),
        rank: RANGES.indexOf(ipaddr.parse(address).range()),
      })),
  );
  const [best] = candidates
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual) || a.rank - b.rank);
  if (!best) throw new UserFacingError('This computer is on no network, so nobody could join.');
  return best.address;
}
