import express, { type Express } from "express";
import { packagePath } from "../../adapters/package-path.ts";
import { PROMETHEUS_CONTENT_TYPE } from "../telemetry/exposition.ts";
import { admitCallers, admitPeers } from "./access.ts";
import { aliasRoutes } from "./alias-routes.ts";
import { askRoutes } from "./ask-routes.ts";
import { deviceRoutes } from "./device-routes.ts";
import { evalRoutes } from "./eval-routes.ts";
import { memoryRoutes } from "./memory-routes.ts";
import { missRoutes } from "./miss-routes.ts";
import type { HttpParts } from "./parts.ts";
import { policyRoutes } from "./policy-routes.ts";
import { answerErrors, Refusal } from "./refusal.ts";
import { statusRoutes } from "./status-routes.ts";
import { traceRoutes } from "./trace-routes.ts";

const MAX_BODY_BYTES = 16 * 1024;
/** Room for the largest policy file, with every character escaped. */
const MAX_POLICY_BODY_BYTES = 400 * 1024;

const HEADERS = {
  "Content-Security-Policy":
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'",
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
};

const API = [
  askRoutes,
  statusRoutes,
  traceRoutes,
  deviceRoutes,
  policyRoutes,
  memoryRoutes,
  aliasRoutes,
  missRoutes,
  evalRoutes,
];

export function application(parts: HttpParts, host: string): Express {
  const app = express().disable("x-powered-by").disable("etag");
  app.use(admitPeers(parts.access, host), (_request, response, next) => {
    response.set(HEADERS);
    next();
  });

  // It stays well while Home Assistant or the model is down, since restarting Bridle would mend neither.
  app.get("/health", (_request, response) => void response.json({ status: "ok" }));

  app.use(["/api", "/metrics"], admitCallers(parts.access), (_request, response, next) => {
    response.set("Cache-Control", "no-store");
    next();
  });
  app.get("/metrics", (_request, response) => {
    response.type(PROMETHEUS_CONTENT_TYPE).send(parts.metrics.prometheus());
  });
  app.use("/api/policy", express.json({ limit: MAX_POLICY_BODY_BYTES, inflate: false }));
  app.use("/api", express.json({ limit: MAX_BODY_BYTES, inflate: false }));
  for (const routes of API) app.use("/api", routes(parts));

  // The panel's files hold no data, and have to load before it can ask for a token or say why it was refused.
  app.use(express.static(packagePath("dist/panel"), { redirect: false }));
  app.use(({ method, path }) => {
    throw new Refusal("not_found", `There is no ${method} ${path.slice(0, 200)}.`);
  });
  return app.use(answerErrors(parts.log));
}
