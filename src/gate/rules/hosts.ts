/** Hosts as a client would parse them. Names are never looked up. */
import ipaddr from 'ipaddr.js';
import { Unclear } from '../unclear.ts';
import { BadPattern, type Kind } from './rulebook.ts';

const DEFAULT_PORTS: Readonly<Record<string, string>> = { http: '80', ws: '80', https: '443', wss: '443', ftp: '21' };
const THIS_MACHINE = /^((.+\.)?localhost|127\.0\.0\.1|0\.0\.0\.0|::1?)$/;

type Address = ipaddr.IPv4 | ipaddr.IPv6;

export interface Endpoint {
  readonly host: string;
  readonly port?: string;
  readonly address?: Address;
}

export interface HostPattern {
  /** A host, or `.name` for all under a name. It is '' for a range, and for any host. */
  readonly key: string;
  readonly range?: [Address, number];
  readonly port?: string;
  /** A deny or ask rule on this machine, under any of its usual names. */
  readonly local?: boolean;
}

function endpointAt(hostname: string, port?: string): Endpoint | undefined {
  const host = URL.parse(`http://${hostname}`)?.hostname.replace(/^\[|\]$|\.+$/g, '');
  if (!host) return undefined;
  const address = /:|^[\d.]+$/.test(host) ? ipaddr.process(host) : undefined;
  return { host: address?.toString() ?? host, port, address };
}

export function endpointOf(url: string): Endpoint {
  const [, authority] = /^[a-z][a-z0-9+.-]*:\/\/([^/?#]+)/i.exec(url.trim()) ?? [];
  const parsed = authority === undefined ? null : URL.parse(url);
  const port = parsed?.port || DEFAULT_PORTS[parsed?.protocol.slice(0, -1) ?? ''];
  const endpoint = parsed && parsed.protocol !== 'file:' ? endpointAt(parsed.hostname, port) : undefined;
  if (!endpoint) throw new Unclear('its URL does not start with a scheme and a host');
  if (/[\\\s\p{Cc}]|@.*@/u.test(authority ?? '')) throw new Unclear('clients would differ on the host of its URL');
  return endpoint;
}

/** The host of a URL, or of a plain email address. */
export function endpointIn(text: string): Endpoint {
  const [, domain] = /^[\w.+'-]+@([\p{L}\p{N}.-]+)$/u.exec(text.trim()) ?? [];
  return endpointOf(domain ? `mail://${domain}` : text);
}

export function hostPattern(text: string, restrictive: boolean): HostPattern {
  const given = text.trim();
  if (/^\*\*?$/.test(given)) return { key: '' };
  if (/^(\d+(\.\d+){3}|[\da-f:]*:[\da-f:]*)\/\d+$/i.test(given) && ipaddr.isValidCIDR(given))
    return { key: '', range: ipaddr.parseCIDR(given) };
  const bracketed = ipaddr.IPv6.isValid(given) ? `[${given}]` : given;
  const [, wild, name = '', port] =
    /^(\*\*?\.)?(\[[^\]]+\]|[^\s*/\\:@?#,.][^\s*/\\:@?#,]*)(?::([1-9]\d{0,4}))?$/.exec(bracketed) ?? [];
  const endpoint = endpointAt(name);
  if (!endpoint || (wild && endpoint.address)) {
    const meant = URL.parse(given)?.host;
    const advice = meant
      ? `Did you mean "${meant}"?`
      : 'Give example.com, *.example.com, an address or a range such as 10.0.0.0/8.';
    throw new BadPattern(`"${given}" is not a host. ${advice}`);
  }
  return {
    key: wild ? `.${endpoint.host}` : endpoint.host,
    port,
    local: restrictive && THIS_MACHINE.test(endpoint.host),
  };
}

export function fitsHost({ key, range, port, local }: HostPattern, endpoint: Endpoint): boolean {
  const { host, address } = endpoint;
  if (port !== undefined && port !== endpoint.port) return false;
  if (range) return address?.kind() === range[0].kind() && address.match(range);
  return key === '' || key === host || (key[0] === '.' && host.endsWith(key)) || (!!local && THIS_MACHINE.test(host));
}

function lookups(host: string): string[] {
  return ['', host, ...[...host.matchAll(/\./g)].map(({ index }) => host.slice(index))];
}

export const HOSTS: Kind<HostPattern, Endpoint> = {
  keysOf: ({ key, local }) => [local ? '' : key],
  lookups: ({ host }) => lookups(host),
  match: (pattern, endpoint) => (fitsHost(pattern, endpoint) ? 'yes' : 'no'),
  isBroad: ({ key, range }) => key === '' && !range,
  covers(earlier, { key, range, port }) {
    const address = range?.[0] ?? (ipaddr.isValid(key) ? ipaddr.parse(key) : undefined);
    return fitsHost(earlier, { host: key, port, address }) && (range?.[1] ?? Infinity) >= (earlier.range?.[1] ?? 0);
  },
  wider: ({ key }) => lookups(key),
};
