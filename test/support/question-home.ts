import type { HomeFile } from "../../src/adapters/home-file.ts";
import { createSimulation, type SimulationParts } from "../../src/app/simulation.ts";
import type { LanguageCode } from "../../src/core/language.ts";

/** Wednesday 12 May 2027, 9:30 in Berlin. */
export const NOW = Date.parse("2027-05-12T09:30:00+02:00");

const CELSIUS = { device_class: "temperature", unit_of_measurement: "°C" };
const BATTERY = { device_class: "battery", unit_of_measurement: "%" };
const DIMMABLE = { supported_color_modes: ["brightness"] };

/** One home, named in the language that is asked for. Each name is given as "English|Chinese|Korean". */
export function questionHome(language: LanguageCode): HomeFile {
  const named = (names: string) => names.split("|")[["en", "zh", "ko"].indexOf(language)] as string;
  const entity = (
    entity_id: string,
    names: string,
    area_id: string | null,
    state: string,
    attributes = {},
    more = {},
  ) => ({
    entity_id,
    name: named(names),
    area_id,
    state,
    attributes,
    ...more,
  });
  const item = (names: string, status = "needs_action") => ({ summary: named(names), status });
  const event = (names: string, start: string, end: string, more = {}) => ({
    summary: named(names),
    start,
    end,
    ...more,
  });
  return {
    time_zone: "Europe/Berlin",
    floors: [
      { id: "up", name: named("Upstairs|楼上|위층") },
      { id: "down", name: named("Downstairs|楼下|아래층") },
    ],
    areas: [
      { id: "living", name: named("Living Room|客厅|거실"), floor_id: "down" },
      { id: "kitchen", name: named("Kitchen|厨房|주방"), floor_id: "down" },
      { id: "hall", name: named("Hall|玄关|현관"), floor_id: "down" },
      { id: "bedroom", name: named("Bedroom|卧室|침실"), floor_id: "up" },
      { id: "study", name: named("Study|书房|서재"), floor_id: "up" },
    ],
    devices: [{ id: "robot", name: named("Pebble|小白|돌돌이"), area_id: "living" }],
    entities: [
      entity("light.floor", "Floor Lamp|落地灯|플로어 스탠드", "living", "on", { ...DIMMABLE, brightness: 153 }),
      entity("light.ceiling", "Ceiling Light|吊灯|천장등", "living", "off", DIMMABLE),
      entity("light.oven", "Oven Light|烤箱灯|오븐 조명", "kitchen", "on"),
      entity("light.bedside", "Bedside Lamp|床头灯|무드등", "bedroom", "on"),
      entity("light.desk", "Desk Lamp|台灯|책상등", "study", "off"),
      entity("light.secret", "Cellar Light|地窖灯|지하등", "hall", "on", {}, { exposed: false }),
      entity("switch.kettle", "Kettle|热水壶|전기포트", "kitchen", "off"),
      entity("switch.iron", "Iron|熨斗|다리미", "bedroom", "unavailable"),
      entity("fan.study", "Study Fan|书房风扇|서재 선풍기", "study", "off", {
        supported_features: 49,
        percentage: 0,
        percentage_step: 25,
      }),
      entity("cover.blind", "Bedroom Blind|卧室窗帘|침실 커튼", "bedroom", "open", {
        device_class: "curtain",
        current_position: 40,
        supported_features: 15,
      }),
      entity("lock.front", "Front Door Lock|大门锁|현관 도어락", "hall", "locked"),
      entity("binary_sensor.front", "Front Door|大门|현관문", "hall", "off", { device_class: "door" }),
      entity("binary_sensor.kitchen", "Kitchen Window|厨房窗户|주방 창문", "kitchen", "on", { device_class: "window" }),
      entity("binary_sensor.study", "Study Window|书房窗户|서재 창문", "study", "off", { device_class: "window" }),
      entity("binary_sensor.leak", "Sink Leak Sensor|水槽水浸传感器|싱크대 누수 센서", "kitchen", "off", {
        device_class: "moisture",
      }),
      entity("binary_sensor.motion", "Study Motion|书房人体传感器|서재 모션 센서", "study", "on", {
        device_class: "motion",
      }),
      entity("climate.living", "Air Conditioner|客厅空调|거실 에어컨", "living", "cool", {
        hvac_modes: ["off", "cool", "heat"],
        temperature: 22,
        current_temperature: 24,
        min_temp: 16,
        max_temp: 30,
        supported_features: 385,
      }),
      entity("media_player.speaker", "Kitchen Speaker|厨房音箱|주방 스피커", "kitchen", "playing", {
        device_class: "speaker",
        volume_level: 0.3,
        media_title: "Blue Hour",
        media_artist: "Mara",
        supported_features: 16781,
      }),
      entity("media_player.tv", "TV|电视|티비", "living", "off", { device_class: "tv", supported_features: 384 }),
      entity("vacuum.robot", "Pebble|小白|돌돌이", null, "docked", {}, { device_id: "robot" }),
      entity("sensor.robot", "Battery|电量|배터리", null, "91", BATTERY, { device_id: "robot" }),
      entity("sensor.bell", "Doorbell Battery|门铃电量|초인종 배터리", "hall", "12", BATTERY),
      entity("sensor.bedroom", "Bedroom Temperature|卧室温度|침실 온도", "bedroom", "18.46", CELSIUS),
      entity("sensor.study", "Shelf Sensor|书架温度计|책장 온도계", "study", "77", {
        ...CELSIUS,
        unit_of_measurement: "°F",
      }),
      entity("sensor.fridge", "Fridge Temperature|冰箱温度|냉장고 온도", "kitchen", "4", CELSIUS),
      entity("sensor.humidity", "Bedroom Humidity|卧室湿度|침실 습도", "bedroom", "55", {
        device_class: "humidity",
        unit_of_measurement: "%",
      }),
      entity("sensor.washer", "Washer Power|洗衣机功率|세탁기 전력", "kitchen", "1500", {
        device_class: "power",
        unit_of_measurement: "W",
      }),
      entity("person.ana", "Ana|小美|지수", null, "home"),
      entity("person.ben", "Ben|爸爸|민수", null, "not_home"),
      entity(
        "weather.home",
        "Home|家|우리집",
        null,
        "partlycloudy",
        { temperature: 15, temperature_unit: "°C", humidity: 70, wind_speed: 16, wind_speed_unit: "km/h" },
        {
          forecast: [
            { datetime: "2027-05-12T12:00:00+02:00", condition: "cloudy", temperature: 19, templow: 9 },
            {
              datetime: "2027-05-13T12:00:00+02:00",
              condition: "rainy",
              temperature: 14,
              templow: 8,
              precipitation_probability: 80,
            },
            { datetime: "2027-05-14T12:00:00+02:00", condition: "sunny", temperature: 21, templow: 10 },
          ],
        },
      ),
      entity(
        "todo.shopping",
        "Shopping List|购物清单|장보기 목록",
        null,
        "3",
        { supported_features: 7 },
        {
          items: [
            item("Oat milk|牛奶|우유"),
            item("Apples|苹果|사과"),
            item("AA batteries|电池|건전지"),
            item("Bread|面包|빵", "completed"),
          ],
        },
      ),
      entity(
        "todo.jobs",
        "Odd Jobs|待办事项|할 일",
        null,
        "1",
        { supported_features: 7 },
        { items: [item("Fix the gate|修水龙头|세탁소 들르기")] },
      ),
      entity(
        "calendar.family",
        "Family|家庭日历|가족 캘린더",
        null,
        "off",
        { supported_features: 7 },
        {
          events: [
            event("Dentist|看牙医|치과 예약", "2027-05-12T14:15:00+02:00", "2027-05-12T15:00:00+02:00", {
              location: named("Elm Clinic|仁和诊所|연세치과"),
            }),
            event(
              "Dinner with Sam|和老王吃饭|수진이랑 저녁 식사",
              "2027-05-13T19:00:00+02:00",
              "2027-05-13T21:00:00+02:00",
            ),
            event("School trip|春游|소풍", "2027-05-15", "2027-05-16"),
            event("Piano lesson|钢琴课|피아노 수업", "2027-05-18T16:00:00+02:00", "2027-05-18T17:00:00+02:00"),
          ],
        },
      ),
      entity(
        "calendar.work",
        "Work|工作日历|회사 캘린더",
        null,
        "off",
        {},
        {
          events: [event("Budget review|预算评审|예산 검토", "2027-05-13T10:00:00+02:00", "2027-05-13T11:00:00+02:00")],
        },
      ),
    ],
  } as HomeFile;
}

/** One conversation in that home. Each sentence comes a second after the last, unless it is given a time. */
export function conversation(language: LanguageCode, areaId?: string, parts?: SimulationParts) {
  const simulation = createSimulation(questionHome(language), parts);
  let clock = NOW;
  return (text: string, now = clock + 1000) => {
    clock = now;
    return simulation.say(text, { language, areaId, now });
  };
}
