import * as z from "zod/mini";
import type { Address } from "../home-assistant/session.ts";
import { requestJson } from "./request-json.ts";

const MAX_NOTICES = 20;

/** Notifications do not go through the bridge, since the first one is needed before the bridge is loaded. */
async function show({ url, token }: Address, id: string, message: string): Promise<void> {
  const notification = { notification_id: `bridle_${id}`, title: "Bridle", message };
  await requestJson(`${url}/api/services/persistent_notification/create`, token, notification);
}

/** The restart itself clears the notification. */
export async function askForRestart(address: Address, worded: (language: string) => Promise<string>): Promise<void> {
  const settings = await requestJson(`${address.url}/api/config`, address.token);
  const { language } = z.object({ language: z.string() }).parse(settings);
  await show(address, "restart", await worded(language));
}

/** Tells the owner what nobody was there to hear. What cannot be shown now waits for the next `flush`. */
export class Notifier {
  readonly #address: Address;
  readonly #waiting: string[] = [];
  #shown = 0;

  constructor(address: Address) {
    this.#address = address;
  }

  readonly notify = (message: string): void => {
    // Notifications are Markdown, and a message may quote a name or a line of a file.
    const text = message.replace(/[\\`*_~[\]<>#&|]/g, "\\$&");
    show(this.#address, String(this.#shown++ % MAX_NOTICES), text).catch(() => {
      if (this.#waiting.push(message) > MAX_NOTICES) this.#waiting.shift();
    });
  };

  readonly flush = (): void => {
    for (const message of this.#waiting.splice(0)) this.notify(message);
  };
}
