// Homes of any size in seven languages, and sentences for them that never repeat.
export type Language = "en" | "zh" | "ko" | "de" | "fr" | "es" | "nl";
export const LANGUAGES: Language[] = ["en", "zh", "ko", "de", "fr", "es", "nl"];
export const TAGS = { en: "en", zh: "zh-CN", ko: "ko", de: "de", fr: "fr", es: "es", nl: "nl" };
/** The first sentences of a series load each agent's tables, and are not counted. */
export const WARM_UP = 30;

const WORDS = {
  en: {
    wings: ",North,South,East,West,Upper,Lower,Old,New,Small",
    rooms:
      "Kitchen,Bedroom,Study,Hallway,Lounge,Nursery,Pantry,Attic,Cellar,Library," +
      "Workshop,Balcony,Gym,Studio,Laundry,Bathroom,Terrace,Playroom,Cloakroom,Sunroom",
    things: "Ceiling Light,Floor Lamp,Wall Light,Desk Lamp,Night Light,Charger,Diffuser,Temperature,Humidity,Power",
    space: " ",
  },
  zh: {
    wings: ",北楼,南楼,东楼,西楼,前院,后院,老宅,新宅,别院",
    rooms:
      "厨房,卧室,书房,走廊,客厅,儿童房,储藏室,阁楼,地下室,茶室,工作间,阳台,健身房,画室,洗衣房,浴室,露台,游戏室,衣帽间,餐厅",
    things: "吸顶灯,落地灯,壁灯,台灯,夜灯,充电器,香薰机,温度,湿度,功率",
    space: "",
  },
  ko: {
    wings: ",북관,남관,동관,서관,본관,별관,구관,신관,별채",
    rooms:
      "주방,침실,서재,복도,거실,아이방,창고,다락,지하실,다실,작업실,발코니,운동실,화실,세탁실,욕실,테라스,놀이방,옷방,식당",
    things: "천장등,스탠드,벽등,책상등,수면등,충전기,디퓨저,온도,습도,전력",
    space: " ",
  },
  de: {
    wings: ",Nord,Süd,Ost,West,Altbau,Neubau,Anbau,Hinterhaus,Vorderhaus",
    rooms:
      "Küche,Schlafzimmer,Büro,Flur,Wohnzimmer,Kinderzimmer,Speisekammer,Dachboden,Keller,Bibliothek," +
      "Werkstatt,Balkon,Fitnessraum,Atelier,Waschküche,Badezimmer,Terrasse,Spielzimmer,Garderobe,Wintergarten",
    things: "Deckenlampe,Stehlampe,Wandlampe,Tischlampe,Nachtlicht,Ladegerät,Diffusor,Temperatur,Feuchte,Leistung",
    space: " ",
  },
  fr: {
    wings: ",Nord,Sud,Est,Ouest,Annexe,Pavillon,Grange,Chalet,Moulin",
    rooms:
      "Cuisine,Chambre,Bureau,Couloir,Salon,Nurserie,Cellier,Grenier,Cave,Bibliothèque," +
      "Atelier,Balcon,Gymnase,Studio,Buanderie,Mezzanine,Terrasse,Palier,Vestiaire,Véranda",
    things: "Plafonnier,Lampadaire,Applique,Liseuse,Veilleuse,Chargeur,Diffuseur,Température,Humidité,Puissance",
    space: " ",
  },
  es: {
    wings: ",Norte,Sur,Levante,Poniente,Anexo,Pabellón,Granero,Cabaña,Molino",
    rooms:
      "Cocina,Dormitorio,Despacho,Pasillo,Salón,Comedor,Despensa,Desván,Sótano,Biblioteca," +
      "Taller,Balcón,Gimnasio,Estudio,Lavadero,Baño,Terraza,Recibidor,Vestidor,Galería",
    things: "Plafón,Farol,Aplique,Flexo,Lamparita,Cargador,Difusor,Temperatura,Humedad,Potencia",
    space: " ",
  },
  nl: {
    wings: ",Noord,Zuid,Oost,West,Oudbouw,Nieuwbouw,Aanbouw,Achterhuis,Voorhuis",
    rooms:
      "Keuken,Slaapkamer,Kantoor,Gang,Woonkamer,Kinderkamer,Bijkeuken,Zolder,Kelder,Bibliotheek," +
      "Werkplaats,Balkon,Sportkamer,Atelier,Washok,Badkamer,Terras,Speelkamer,Garderobe,Serre",
    things: "Plafondlamp,Vloerlamp,Wandlamp,Bureaulamp,Nachtlampje,Oplader,Verstuiver,Temperatuur,Vochtigheid,Vermogen",
    space: " ",
  },
};

const KINDS = [
  ...Array(5).fill({ domain: "light" }),
  ...Array(2).fill({ domain: "switch" }),
  { domain: "sensor", deviceClass: "temperature", unit: "°C" },
  { domain: "sensor", deviceClass: "humidity", unit: "%" },
  { domain: "sensor", deviceClass: "power", unit: "W" },
];

/** In capitals and apart, `N` is a device, `L` a light, `R` a room and `#` a number. Hits are wordings that Home Assistant's templates know. */
const FORMS = {
  en: {
    hit: [
      "turn on the N",
      "turn off the N",
      "switch the N on",
      "set the L brightness to # percent",
      "turn off the lights in the R",
    ],
    miss: ["turn on the R fountain #", "tell me a story about # dragons in the R"],
  },
  zh: {
    hit: ["打开N", "关闭N", "把N打开", "把L的亮度调到#%", "关闭R的灯"],
    miss: ["打开R的#号喷泉", "讲一个R里#条龙的故事"],
  },
  ko: {
    hit: ["N 켜줘", "N 꺼줘", "N 켜", "L 밝기 #%로 설정", "R 조명 꺼줘"],
    miss: ["R #번 분수 켜줘", "R에 사는 용 #마리 이야기 해줘"],
  },
  de: {
    hit: [
      "schalte N ein",
      "schalte N aus",
      "mach N an",
      "stelle die Helligkeit von L auf # Prozent",
      "schalte das Licht in R aus",
    ],
    miss: ["schalte den R Brunnen # ein", "erzähl mir eine Geschichte über # Drachen in R"],
  },
  fr: {
    hit: ["allume N", "éteins N", "active N", "règle la luminosité de L à # pour cent", "éteins les lumières dans R"],
    miss: ["allume la fontaine # dans R", "raconte une histoire de # dragons dans R"],
  },
  es: {
    hit: ["enciende N", "apaga N", "activa N", "pon el brillo de L al # por ciento", "apaga las luces de R"],
    miss: ["enciende la fuente # de R", "cuéntame un cuento de # dragones en R"],
  },
  nl: {
    hit: ["zet N aan", "zet N uit", "doe N aan", "zet de helderheid van L op # procent", "doe de lampen in R uit"],
    miss: ["zet de R fontein # aan", "vertel een verhaal over # draken in R"],
  },
};

export interface BenchEntity {
  id: string;
  domain: string;
  name: string;
  room: string;
}

export interface Sentence {
  text: string;
  kind: "hit" | "miss";
}

/** Ten entities a room: five lights, two plugs and three sensors, each named after its room. */
export function homeOf(size: number, language: Language): BenchEntity[] {
  const { space, ...lists } = WORDS[language];
  const [wings, rooms, things] = Object.values(lists).map((list) => list.split(","));
  return Array.from({ length: size }, (_, index) => {
    const room = `${wings[Math.floor(index / 200)]}${space}${rooms[Math.floor(index / 10) % 20]}`.trim();
    const kind = KINDS[index % 10];
    return { ...kind, id: `${kind.domain}.bench_${index}`, name: room + space + things[index % 10], room };
  });
}

/** Four hits to each miss, the same in every run. A form with no new sentence left gives way to the others. */
export function* sentencesFor(home: BenchEntity[], language: Language): Generator<Sentence, never> {
  let seed = 1;
  const below = (limit: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  };
  const pick = <Item>(items: Item[]) => items[below(items.length)];
  const lights = home.filter(({ domain }) => domain === "light");
  const devices = home.filter(({ domain }) => domain !== "sensor");
  const slots = {
    N: () => pick(devices).name,
    L: () => pick(lights).name,
    R: () => pick(home).room,
    "#": () => 2 + below(98),
  };
  const said = new Set<string>();
  for (let repeats = 0; repeats < 100_000; repeats++) {
    const kind = said.size % 5 === 4 ? "miss" : "hit";
    const text = pick(FORMS[language][kind])
      .replace(/(?<![A-Za-z])[NLR](?![a-z])|#/g, (slot) => slots[slot]())
      .toLowerCase();
    if (said.has(text)) continue;
    said.add(text);
    repeats = 0;
    yield { text, kind };
  }
  throw new Error(`A home of ${home.length} has no more than ${said.size} sentences`);
}
