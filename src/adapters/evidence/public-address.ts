import { lookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";

/** How names are resolved, and which addresses may be reached. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  allows(address: string): boolean;
}

export const INTERNET: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  allows: isPublicAddress,
};

export class AddressRefused extends Error {}

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const LOCAL_NAME = /^[^.]*\.?$|\.(?:local|localhost|internal|lan|home|home\.arpa)\.?$/;

export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

/** The addresses to connect to. The caller must use these and not resolve again, or the name could change between. */
export async function publicAddressesOf(url: URL, network: Network): Promise<string[]> {
  if (url.protocol !== "http:" && url.protocol !== "https:")
    throw new AddressRefused(`${url.protocol} is not http or https`);
  if (url.username || url.password) throw new AddressRefused("The address holds a user name or a password");
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const literal = ipaddr.isValid(host);
  if (!literal && LOCAL_NAME.test(host)) throw new AddressRefused(`${host} is a local name`);
  const addresses = literal ? [host] : await network.resolve(host);
  if (addresses.length === 0 || !addresses.every(network.allows))
    throw new AddressRefused(`${host} is not a public address`);
  return addresses;
}
