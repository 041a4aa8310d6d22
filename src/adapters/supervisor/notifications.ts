import * as z from "zod/mini";
import { inLanguage, type LanguageCode } from "../../core/language.ts";
import type { Address } from "../home-assistant/session.ts";
import { requestJson } from "./request-json.ts";

const MAX_NOTICES = 20;
const RESTART: Record<LanguageCode, string> = {
  en:
    "Bridle has installed a new version of its integration. [Restart Home Assistant](/config/system) to load it. " +
    "The first time, then add Bridle under [Devices & services](/config/integrations).",
  zh: "Bridle 已安装新版集成。请[重启 Home Assistant](/config/system) 以加载。首次使用时，再到[设备与服务](/config/integrations)中添加 Bridle。",
  ko: "Bridle이 새 버전의 통합 구성요소를 설치했습니다. [Home Assistant를 다시 시작](/config/system)해 주세요. 처음이라면 이어서 [기기 및 서비스](/config/integrations)에서 Bridle을 추가하세요.",
};

/** Notifications do not go through the bridge, since the first one is needed before the bridge is loaded. */
async function show({ url, token }: Address, id: string, message: string): Promise<void> {
  const notification = { notification_id: `bridle_${id}`, title: "Bridle", message };
  await requestJson(`${url}/api/services/persistent_notification/create`, token, notification);
}

/** The restart itself clears the notification. */
export async function askForRestart(address: Address): Promise<void> {
  const settings = await requestJson(`${address.url}/api/config`, address.token);
  const { language } = z.object({ language: z.string() }).parse(settings);
  await show(address, "restart", inLanguage(RESTART, language));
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
