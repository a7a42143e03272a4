import ipaddr from 'ipaddr.js';

/**
 * Whom to count a request against. Each trusted proxy adds the address that it heard from to the
 * end of X-Forwarded-For. Whatever comes before those is the client's own word.
 */
export function addressOf(peer: string, forwarded: string | undefined, proxies: number): string {
  const entry = proxies > 0 ? forwarded?.split(',').at(-proxies)?.trim() : undefined;
  const claimed = entry && withoutPort(entry);
  const text = claimed && ipaddr.isValid(claimed) ? claimed : peer;
  if (!text.includes(':')) return text;
  const address = ipaddr.process(text);
  // One IPv6 subscriber has a whole /64 to choose from.
  return address.kind() === 'ipv6' ? `${address.toByteArray().slice(0, 8)}` : `${address}`;
}

/** Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
function withoutPort(entry: string): string {
  const match = /^\[(.+)\](?::\d+)?$/.exec(entry) ?? /^([\d.]+):\d+$/.exec(entry);
  return match?.[1] ?? entry;
}
