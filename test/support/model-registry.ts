import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import express from "express";
import { EMBEDDING_MODEL, MODELS, provisionedModel } from "./model-server.ts";

/** Stands in for Ollama's registry on loopback, so that a real Ollama can pull the provisioned models. */
export async function startModelRegistry(folder: string) {
  const [key, certificate] = [join(folder, "registry.key"), join(folder, "registry.pem")];
  const subject = ["-subj", "/CN=registry", "-addext", "subjectAltName=IP:127.0.0.1"];
  const files = ["-keyout", key, "-out", certificate];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files], { stdio: "pipe" });

  const { name } = provisionedModel();
  const root = join(MODELS, "ollama");
  const app = express();
  const server = createServer({ key: readFileSync(key), cert: readFileSync(certificate) }, app).listen(0, "127.0.0.1");
  await once(server, "listening");
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  app.get("/v2/test/:name/manifests/latest", ({ params }, response) =>
    response.sendFile(`manifests/registry.ollama.ai/library/${params.name}/latest`, { root }),
  );
  // Ollama takes the address to download from out of the Location header.
  app.get("/v2/test/:name/blobs/:digest", ({ params, url }, response) =>
    response.location(`https://${host}${url}`).sendFile(`blobs/${params.digest.replace(":", "-")}`, { root }),
  );
  return {
    model: `${host}/test/${name}`,
    embeddingModel: `${host}/test/${EMBEDDING_MODEL}`,
    certificate,
    stop: () => server.close().closeAllConnections(),
  };
}
