// Whom a socket counts as, for the limits on each address.

import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';

const IPV4_IN_IPV6 = /^::ffff:(?=\d+\.)/i;
const LOOPBACK = /^(127\.|::1$)/;
const IPV6_GROUPS = 8;
/** One subscriber is given a whole /64. */
const NETWORK_GROUPS = 4;

/**
 * A proxy on this machine, or one of `proxies`, is believed when it names the client. Anyone else could name whom they
 * liked. This machine's own clients have no address, and so no limit of their own.
 */
export function clientAddress(
  { socket, headers }: IncomingMessage,
  proxies: readonly string[] = [],
): string | undefined {
  const peer = (socket.remoteAddress ?? '').replace(IPV4_IN_IPV6, '');
  const isLocal = LOOPBACK.test(peer);

  // A proxy adds the address that it saw to the end of whatever the client sent.
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  const named = forwarded[forwarded.length - 1].trim();
  if (named && (isLocal || proxies.includes(peer))) return networkOf(named.replace(IPV4_IN_IPV6, ''));

  return isLocal ? undefined : networkOf(peer);
}

function networkOf(address: string): string {
  if (!isIPv6(address)) return address;

  const [before, after = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(IPV6_GROUPS - before.length - after.length).fill('0');
  return [...before, ...zeros, ...after].slice(0, NETWORK_GROUPS).join(':');
}
