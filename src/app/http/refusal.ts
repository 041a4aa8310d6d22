import type { ErrorRequestHandler } from "express";

/** Every way in which the API turns a request away: its status, and what the caller can do next. */
const REFUSALS = {
  bad_request: [400, "Correct the request; docs/contributing/api.md lists the fields."],
  token_required: [401, "Send the API token in an Authorization: Bearer header."],
  not_ingress: [403, "Open Bridle from Home Assistant."],
  not_admin: [403, "Sign in to Home Assistant as an administrator."],
  wrong_host: [403, "Address Bridle as localhost or 127.0.0.1."],
  cross_site: [403, "Use Bridle's own panel, or call the API from a program."],
  not_found: [404, "Check the path and the id."],
  conflict: [409, "Read the present state and try again."],
  too_large: [413, "Send less."],
  not_json: [415, "Send UTF-8 JSON, uncompressed, with Content-Type: application/json."],
  rejected: [422, "Correct what the message names."],
  busy: [429, "Try again in a moment."],
  internal_error: [500, "Look in Bridle's log for the cause."],
  unavailable: [503, "Put right what the message names, then try again."],
} as const;

/** Which of several reasons it is and what it is about, for a caller that words it in another language. */
export interface Particulars {
  readonly reason?: string;
  readonly about?: string;
}

export class Refusal extends Error {
  readonly code: keyof typeof REFUSALS;
  readonly particulars: Particulars;

  constructor(code: Refusal["code"], message: string, particulars: Particulars = {}) {
    super(message);
    this.code = code;
    this.particulars = particulars;
  }
}

export function notStored(error: Error): never {
  if (error instanceof Refusal) throw error;
  throw new Refusal("unavailable", `The change could not be stored: ${error.message}`);
}

export function answerErrors(log: { error(details: object, message: string): void }): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const { code, message, particulars } = error instanceof Refusal ? error : refusalFor(error);
    if (code === "internal_error") log.error({ err: error, path: request.path }, "An API request failed");
    if (response.headersSent) return void response.end();
    const [status, nextStep] = REFUSALS[code];
    if (code === "token_required") response.set("WWW-Authenticate", "Bearer");
    response.status(status).json({ code, message, nextStep, ...particulars });
  };
}

/** Express and its body reader mark the caller's mistakes with a status. */
function refusalFor({ status = 500, limit, message }: Error & { status?: number; limit?: number }): Refusal {
  if (status === 413) return new Refusal("too_large", `The body is over ${limit} bytes.`);
  if (status === 415) return new Refusal("not_json", message);
  if (status < 500) return new Refusal("bad_request", `The request cannot be read: ${message}`);
  return new Refusal("internal_error", "Bridle could not answer this request.");
}
