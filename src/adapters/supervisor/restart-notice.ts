import * as z from "zod/mini";
import { primaryLanguage } from "../../core/language.ts";
import { requestJson } from "./request-json.ts";

const ENGLISH =
  "Bridle has installed a new version of its integration. [Restart Home Assistant](/config/system) to load it. " +
  "The first time, then add Bridle under [Devices & services](/config/integrations).";
const TRANSLATIONS = new Map([
  [
    "zh",
    "Bridle 已安装新版集成。请[重启 Home Assistant](/config/system) 以加载。首次使用时，再到[设备与服务](/config/integrations)中添加 Bridle。",
  ],
  [
    "ko",
    "Bridle이 새 버전의 통합 구성요소를 설치했습니다. [Home Assistant를 다시 시작](/config/system)해 주세요. 처음이라면 이어서 [기기 및 서비스](/config/integrations)에서 Bridle을 추가하세요.",
  ],
]);

/**
 * Shows a notification in Home Assistant, which the restart itself clears. It cannot go through the bridge, since the
 * bridge is what is not loaded yet.
 */
export async function askForRestart(url: string, token: string): Promise<void> {
  const { language } = z.object({ language: z.string() }).parse(await requestJson(`${url}/api/config`, token));
  await requestJson(`${url}/api/services/persistent_notification/create`, token, {
    notification_id: "bridle_restart",
    title: "Bridle",
    message: TRANSLATIONS.get(primaryLanguage(language)) ?? ENGLISH,
  });
}
