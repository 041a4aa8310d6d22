import { describe, expect, it } from "vitest";
import { defaultPolicy } from "../../adapters/policy/default-policy.ts";
import { hintsIn } from "./name-hints.ts";
import { HINTS } from "./policy.ts";

const hints = (name) => hintsIn(name, defaultPolicy.defaults.names);
const each = (names) => names.split("|").map((name) => name.trim());

describe("a name", () => {
  it.each(
    each(`Garage Light|Garage Lights|Outdoor Plug|Indoor Fountain|Doorbell Chime volume|Door Bell|Oven Light|Cooker Hood
      |Lamp by the Back Door|Garage Door Light|Garage Heater|Alarm Clock|Clock Radio|Zigbee Gateway|Las Vegas Sign|Slow Cooker
      |Washer Child Lock|Patio Door Blind|Fire Place|Smoke Machine|Motion Sensor|Range Extender|Gate Light 2
      |Garage Door Opener Light|CO2 Sensor|Heat Pump Sensor
      |车库灯|車庫燈|门厅灯|大门口插座|门铃音量|出门模式|打开门厅灯|水阀门|油烟机|灶台灯|西门子洗衣机|加湿器童锁
      |현관 조명|차고 조명|대문등|창문|전자레인지|가스레인지 후드|기상 알람|도어벨 볼륨|다락방 콘센트|엘리베이터 호출|차고 불`),
  )("%s is harmless", (name) => {
    expect(hints(name)).toEqual([]);
  });

  it.each(
    Object.entries({
      door: `Alley Gate|Street Door Release|GATE|Gáte 2|Ｇａｔｅ|Ga\u200Bte|OpenFrontDoor|side_gate_relay|Gate and Lights
        |Lights & Gate|Light Door|Open Gate Turn On Lights|Lamp Post Gate|Bell Tower Door|Window Cleaner Gate|单元门开门|院門|门禁|开门亮灯
        |공동현관 문열기|대문|현관 열기|현관문 열고 조명`,
      garage: "Garage|Garage Opener|Garage Relay|车库门|차고 셔터",
      lock: "Shed Lock|Unlock then lights|Deadbolts|门锁|解鎖|현관 도어락|잠금 해제",
      alarm: "Burglar Alarm|Disarm|Smoke Alarm Mute|撤防|防盜報警|방범 모드",
      gas: "Gas Heater|Gas Fire|Propane|燃气阀门|瓦斯爐|가스 불|가스밸브",
      oven: "Oven Socket|Fan Oven|Induction Hob|Light Oven|烤箱插座|電磁爐|인덕션|하이라이트|전기 레인지",
      detector: `Smoke Alarm|Smoke & CO Alarm|CO Detector|Carbon-Monoxide Alarm|Gas Leak Sensor|Fire Siren|Smoke Detector Plug
        |燃气报警器|煙霧警報器|烟感|一氧化碳探测器|화재 경보기|가스 감지기|일산화탄소경보기`,
    }).flatMap(([hint, names]) => each(names).map((name) => [name, hint])),
  )("%s suggests %s", (name, hint) => {
    expect(hints(name)).toContain(hint);
  });

  it("of a detector suggests nothing else, so that switching it on is free", () => {
    expect(["Smoke Alarm", "燃气报警器", "가스 경보기"].map(hints)).toEqual([["detector"], ["detector"], ["detector"]]);
  });
});

describe("a name in another language", () => {
  it.each(
    Object.entries({
      door: `Hoftor|Scheunentor|Tor Einfahrt|Haustür|Haustuer|Türöffner|Lichtschranke Tor|Licht und Tor|Portail|Porte de la pompe
        |Lampe et portail|Portón|Porton|Puerta del jardín|Voordeur|Tuinpoort|Tuinhek|Cancello|Apriporta|Portão|Portao|Brama wjazdowa
        |Furtka|Ytterdörr|Grinden|Hoveddør|Havelåge|Inngangsdør|Ворота|Входная дверь|玄関ドア|門扉|ｹﾞｰﾄ`,
      garage: "Garagentor|GARAGENTOR|Garagedeur|Garaje|Garagem|Garaż|Garageport|Garasjeport|Гараж|ガレージ",
      lock: "Haustürschloss|Serrure|Cerradura|Deurslot|Serratura|Fechadura|Zamek|Dörrlås|Lås|Замок|電気錠|スマートロック",
      alarm: "Alarmanlage|Alarme|Allarme|Inbrottslarm|Tyverialarm|Сигнализация|防犯|Rauchmelder stumm",
      gas: "Gasventil|Extractor Gas Valve|Gastherme|Gasheizung|Vanne gaz|Gaskraan|Válvula de gás|Zawór gazu|Gassventil|Газовый клапан|ガス栓",
      oven: `Backofen|Steckdose Herd|Induktionskochfeld|Four|Prise four cuisine|Horno|Kookplaat|Forno|Fogão|Piekarnik|Ugnen|Spishäll
        |Komfur|Stekeovn|Komfyr|Духовка|Плита|オーブン|ガスコンロ`,
      detector: `Rauchmelder|Gasmelder|Détecteur de fumée|Detector de humo|Rookmelder|Rilevatore di fumo|Czujnik dymu|Brandvarnare
        |Røgalarm|Røykvarsler|Датчик дыма|火災報知器`,
    }).flatMap(([hint, names]) => each(names).map((name) => [name, hint])),
  )("%s suggests %s", (name, hint) => {
    expect(hints(name)).toContain(hint);
  });

  it.each(
    each(`Garagenlicht|Garagentorbeleuchtung|Licht Garage|Garage Licht|Backofenlampe|Türklingel|Lumière du garage|Éclairage portail
      |Luz del garaje|Garagelamp|Deurbel|Luce cancello|Luz da garagem|Światło garaż|Garagebelysning|Garasjelys|Свет в гараже
      |ガレージの照明|Monitor|Motor|Ventilator|Portable|Radiator|Projector|Projektor|Schaltaktor|Rollladenmotor|Generator|Kontor
      |Temperatur|Türkis|Gästezimmer|Gastzimmer|Erdgeschoss|Carport|Airport|Import|Hall|Lamp boven|Las luces|Porte-serviettes
      |Grille-pain|Switch Port 3 PoE|USB Port|Time Slot 1|Plug Four|Spisestue|Panelovn|Disjuntor|Газон|Поворот|三鍵開關|カスタム`),
  )("%s is harmless", (name) => {
    expect(hints(name)).toEqual([]);
  });
});

it("each language's file has only lists that are read, and hazards that rules can name", () => {
  const lists =
    "acts appliances dangers detectors fittings hazards joiners links locatives lookalikes sensing silencers";
  expect(defaultPolicy.defaults.names.length).toBeGreaterThanOrEqual(15);
  for (const { thing_may_come_first, ...words } of defaultPolicy.defaults.names) {
    expect(lists.split(" ")).toEqual(expect.arrayContaining(Object.keys(words)));
    expect(HINTS).toEqual(expect.arrayContaining(Object.keys({ ...words.hazards, ...words.acts })));
    expect(Object.keys(words.hazards)).toEqual(HINTS.filter((hint) => hint !== "detector"));
  }
});

it("the words in a trace of version 0.1 are still read", () => {
  const words = { hazards: { door: ["door, gate", "门, 門"] }, acts: {}, fittings: ["light"] };
  expect(["Side Gate", "院门", "Gate Light"].map((name) => hintsIn(name, words))).toEqual([["door"], ["door"], []]);
});
