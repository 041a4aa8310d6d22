import { requestJson } from "../supervisor/request-json.ts";
import type { Address } from "./session.ts";

/** One notification for each device that failed after its reply. What cannot be shown now waits for `flush`. */
export class DeviceWarnings {
  readonly #address: Address;
  readonly #waiting = new Map<string, string>();

  constructor(address: Address) {
    this.#address = address;
  }

  warn(entityId: string, message: string): void {
    const { url, token } = this.#address;
    // Notifications are Markdown, and the message holds a name.
    const text = message.replace(/[\\`*_~[\]<>#&|]/g, "\\$&");
    const notification = { notification_id: `bridle_${entityId}`, title: "Bridle", message: text };
    this.#waiting.delete(entityId);
    requestJson(`${url}/api/services/persistent_notification/create`, token, notification).catch(() =>
      this.#waiting.set(entityId, message),
    );
  }

  flush(): void {
    for (const [entityId, message] of [...this.#waiting]) this.warn(entityId, message);
  }
}
