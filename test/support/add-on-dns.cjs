// Preloaded into Bridle. Stands for the Supervisor's DNS, which knows the one add-on that ADD_ON_DNS names: `host=address`.
// The URL itself is changed, because an Ollama that listens on loopback refuses requests for any other host name.
const http = require("node:http");

const [host, address] = process.env.ADD_ON_DNS.split("=");
const { request } = http;
http.request = (url, ...rest) =>
  request(typeof url === "string" ? url.replace(`//${host}:`, `//${address}:`) : url, ...rest);
require("node:module").syncBuiltinESMExports();
