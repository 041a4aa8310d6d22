import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { Erasure } from "../../app/http/trace-routes.ts";
import { followEvents } from "../api.ts";
import { chat } from "../views/try-chat.ts";

/** Draws a view again when the traces are erased, from whichever window, and empties Try's chat. */
export class Erasures implements ReactiveController {
  latest?: number;
  readonly #host: ReactiveControllerHost;
  #following?: AbortController;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#following = new AbortController();
    const hear = (event: Partial<Erasure>): void => {
      if (!chat.hear(event)) return;
      this.latest = event.erasedAt;
      this.#host.requestUpdate();
    };
    void followEvents("traces/live", this.#following.signal, hear, () => undefined);
  }

  hostDisconnected(): void {
    this.#following?.abort();
  }
}
