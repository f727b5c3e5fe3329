import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { buildConnector } from 'undici';
import { FetchError } from './fetch-error.ts';

/** Gives the IP addresses of a host name. */
export type Resolver = (hostname: string) => Promise<string[]>;

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const NAT64 = ipaddr.parseCIDR('64:ff9b::/96');

export function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  // Networks without IPv4 reach it through this prefix.
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.match(GLOBAL_IPV6) && address.range() === 'unicast';
}

interface Target {
  protocol: string;
  hostname: string;
  port: string;
}

const bare = (hostname: string): string => hostname.replace(/^\[|\]$/g, '');
const portOf = ({ protocol, port }: Target): string => port || (protocol === 'https:' ? '443' : '80');

/** Keeps requests away from private and loopback addresses, but for the hosts that the user named. */
export class AddressGuard {
  readonly #allowed = new Set<string>();
  readonly #resolver: Resolver;

  constructor(resolver: Resolver = systemResolver) {
    this.#resolver = resolver;
  }

  /** Takes an address or `host:port`, which allow that port, or a bare host, which allows all its ports. */
  allow(host: string): void {
    const hasScheme = /^https?:\/\//i.test(host);
    const url = URL.parse(hasScheme ? host : `http://${isIP(host) === 6 ? `[${host}]` : host}`);
    if (!url || url.hostname.includes('*')) throw new RangeError(`"${host}" is not a host, or a host and port`);
    const hasPort = hasScheme || (isIP(host) !== 6 && /:\d+(\/|$)/.test(host));
    this.#allowed.add(`${bare(url.hostname)} ${hasPort ? portOf(url) : '*'}`);
  }

  isAllowed(target: Target): boolean {
    const hostname = bare(target.hostname);
    return this.#allowed.has(`${hostname} ${portOf(target)}`) || this.#allowed.has(`${hostname} *`);
  }

  /** The addresses that a target may be reached at. */
  async addressesOf(target: Target): Promise<string[]> {
    const hostname = bare(target.hostname);
    const addresses = isIP(hostname) ? [hostname] : await this.#resolver(hostname);
    if (addresses.length === 0) throw new FetchError('unreachable', `${hostname} has no address`);
    if (this.isAllowed(target) || addresses.every(isPublicAddress)) return addresses;
    const host = `${isIP(hostname) === 6 ? `[${hostname}]` : hostname}:${portOf(target)}`;
    throw new FetchError('private-address', `it is a private address; --allow-host ${host} allows it`);
  }

  /** Connects to the very addresses that were checked, so a name cannot change its answer in between. */
  connector(timeoutMs: number): buildConnector.connector {
    return (options, callback) => {
      this.addressesOf(options)
        .then((addresses) => {
          const found = addresses.map((address) => ({ address, family: isIP(address) }));
          const checked: LookupFunction = (_hostname, { all }, answer) =>
            process.nextTick(() => (all ? answer(null, found) : answer(null, found[0]!.address, found[0]!.family)));
          buildConnector({ lookup: checked, timeout: timeoutMs })(options, callback);
        })
        .catch((error: Error) => callback(error, null));
    };
  }
}
