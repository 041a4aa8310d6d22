import * as mdi from "@mdi/js";
import { wordFor } from "../language.ts";

const ICONS = {
  alarm_control_panel: mdi.mdiShieldHome,
  binary_sensor: mdi.mdiRadioboxMarked,
  button: mdi.mdiGestureTapButton,
  calendar: mdi.mdiCalendar,
  camera: mdi.mdiVideo,
  climate: mdi.mdiThermostat,
  cover: mdi.mdiWindowShutter,
  fan: mdi.mdiFan,
  humidifier: mdi.mdiAirHumidifier,
  lawn_mower: mdi.mdiRobotMower,
  light: mdi.mdiLightbulb,
  lock: mdi.mdiLock,
  media_player: mdi.mdiCast,
  number: mdi.mdiRayVertex,
  person: mdi.mdiAccount,
  scene: mdi.mdiPalette,
  script: mdi.mdiScriptText,
  select: mdi.mdiFormatListBulleted,
  sensor: mdi.mdiEye,
  siren: mdi.mdiBullhorn,
  switch: mdi.mdiToggleSwitchVariant,
  boolean: mdi.mdiToggleSwitchVariant,
  todo: mdi.mdiClipboardList,
  vacuum: mdi.mdiRobotVacuum,
  valve: mdi.mdiPipeValve,
  water_heater: mdi.mdiWaterBoiler,
  weather: mdi.mdiWeatherPartlyCloudy,
};

export function domainIcon(domain: string): string {
  return wordFor(ICONS, domain.replace(/^input_/, "")) ?? mdi.mdiShapeOutline;
}
