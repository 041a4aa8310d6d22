import { createHash, timingSafeEqual } from "node:crypto";
import type { Request, RequestHandler } from "express";
import { Refusal } from "./refusal.ts";

export type Access =
  /** Under the Supervisor. `peer` is its ingress address. `isAdmin` rejects when Home Assistant cannot be asked. */
  | { readonly mode: "ingress"; readonly peer: string; readonly isAdmin: (userId: string) => Promise<boolean> }
  | { readonly mode: "token"; readonly token: string }
  /** No token, so it is bound to loopback whatever the host. */
  | { readonly mode: "demo" };

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i;

/** Who may be answered at all. */
export function admitPeers(access: Access, boundTo: string): RequestHandler {
  return (request, _response, next) => {
    if (access.mode === "ingress") {
      // Other add-ons can reach the port, and could claim to be any user.
      if (request.socket.remoteAddress?.replace(/^::ffff:/, "") !== access.peer) {
        throw new Refusal("not_ingress", "Only Home Assistant's ingress is served.");
      }
    } else if (LOOPBACK.test(boundTo) && !LOOPBACK.test(request.hostname ?? "")) {
      // A page that has pointed its own name at this machine still sends that name. Beyond loopback the token stops it.
      throw new Refusal("wrong_host", "Bridle listens on loopback and does not answer to that host name.");
    }
    next();
  };
}

/** Who may use the API. Under ingress it leaves the administrator's id in `response.locals.userId`. */
export function admitCallers(access: Access): RequestHandler {
  return async (request, response, next) => {
    refuseOtherSites(request, access);
    if (access.mode === "ingress") response.locals.userId = await administrator(request, access.isAdmin);
    if (access.mode === "token" && !holdsToken(request, access.token)) {
      throw new Refusal("token_required", "The API token is missing or wrong.");
    }
    // No page can send JSON to another site without a preflight, which is never granted. A form could send anything else.
    if (request.method === "POST" || request.method === "PUT") {
      if (!/^application\/json\s*(;|$)/i.test(request.get("content-type") ?? "")) {
        throw new Refusal("not_json", "The body must be JSON.");
      }
    }
    next();
  };
}

function refuseOtherSites(request: Request, { mode }: Access): void {
  const site = request.get("sec-fetch-site");
  const origin = request.get("origin");
  // Browsers name the site only to HTTPS and loopback. Behind ingress, Host need not be what the browser asked for.
  const foreign = site
    ? site !== "same-origin" && site !== "none"
    : mode !== "ingress" && origin !== undefined && origin.replace(/^https?:\/\//, "") !== request.get("host");
  if (foreign) throw new Refusal("cross_site", "Pages of other sites cannot use Bridle.");
}

/** Ingress lets every user through, and says only who they are. */
async function administrator(request: Request, isAdmin: (userId: string) => Promise<boolean>): Promise<string> {
  const [userId, ...others] = request.headersDistinct["x-remote-user-id"] ?? [];
  if (!userId || others.length > 0) throw new Refusal("not_admin", "Home Assistant did not say who is asking.");
  const admitted = await isAdmin(userId).catch(() => {
    throw new Refusal("unavailable", "Home Assistant cannot be reached to ask who is an administrator.");
  });
  if (!admitted) throw new Refusal("not_admin", "Only administrators can use Bridle's panel and API.");
  return userId;
}

function holdsToken(request: Request, token: string): boolean {
  const given = /^bearer +(.+)$/i.exec(request.get("authorization") ?? "")?.[1];
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return given !== undefined && timingSafeEqual(digest(given), digest(token));
}
