import { networkInterfaces } from "node:os";

const OLLAMA_PORT = 11434;
/** Loopback, Docker's name for its host, the Supervisor's network, and add-ons by their `<repository>-<slug>` names. */
const THIS_BOX =
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0|host\.docker\.internal|172\.30\.3[23]\.\d+|(local|core|[0-9a-f]{8})-[^.]+(\.local\.hass\.io)?)$/;

/** Add-ons of one repository share a host name prefix, so the model add-on's name follows from Bridle's own. */
export function defaultModelUrl(addonHostname?: string): string {
  return `http://${addonHostname ? `${addonHostname}-model` : "127.0.0.1"}:${OLLAMA_PORT}`;
}

export function urlOf({ url, addonHostname }: { url?: string; addonHostname?: string }): string {
  return url || defaultModelUrl(addonHostname);
}

export function isOnThisBox(url: string): boolean {
  const { hostname } = new URL(url);
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return THIS_BOX.test(hostname) || own.some(({ address }) => hostname === address || hostname === `[${address}]`);
}
