import type { Kind } from "../../core/domain.ts";
import type { Word } from "../../core/understanding/grammar.ts";
import type { Entries } from "../../core/understanding/lexicon.ts";

const KINDS: Partial<Record<Kind, string>> = {
  light: "불|등|조명|전등|전구|라이트|불빛|형광등",
  lamp: "램프|스탠드",
  plug: "콘센트|플러그|스위치|멀티탭",
  fan: "팬|선풍기|환풍기|서큘레이터",
  curtain: "커튼|커텐",
  blind: "블라인드|롤스크린",
  shutter: "셔터",
  awning: "어닝|차양",
  window: "창문|창",
  door: "문",
  garage: "차고문",
  gate: "대문|게이트",
  valve: "밸브|벨브",
  lock: "도어락|도어록|잠금장치|자물쇠",
  climate: "온도조절기|냉난방기",
  air_conditioner: "에어컨|에어콘|냉방기",
  heater: "보일러|히터|난방기|난로|온풍기",
  humidifier: "가습기",
  dehumidifier: "제습기",
  water_heater: "온수기|온수",
  purifier: "[공기]청정기|공청기",
  media: "플레이어",
  tv: "tv|티비|티브이|텔레비전|테레비",
  speaker: "스피커|오디오",
  vacuum: "[로봇|로보트]청소기|로청",
  mower: "잔디깎(이|기)[로봇]|잔디로봇",
  sprinkler: "스프링(클|쿨)러",
  coffee: "커피[머신|메이커]",
  scene: "장면|씬",
  script: "스크립트|루틴",
  button: "버튼",
  siren: "사이렌|싸이렌",
  camera: "카메라|캠|cctv|씨씨티비",
  alarm: "(보안|방범|경비|경보)시스템|방범|보안",
  list: "목록|리스트",
};

export const deviceWords: Entries<Word> = [
  ...Object.entries(KINDS).flatMap(([kind, pattern]) => [
    [{ kind: kind as Kind }, pattern] as const,
    [{ kind: kind as Kind, plural: true }, `(${pattern})들`] as const,
  ]),
  [{ narrow: true }, "형광등|전구|환풍기|서큘레이터|히터|난로|온풍기|멀티탭"],
  [{ annex: true, role: "noun" }, "화장실|욕실|베란다|발코니|드레스룸"],
  [{ implies: "media" }, "음악|노래|영상|곡|영화"],
  // Everyday nouns with a particle or a command word inside them, which would otherwise be cut up.
  [
    { role: "noun" },
    "(옆|윗|위|아랫|아래|앞|뒷)집|옆방|거의|충전(멈춰|중지|그만)|차고|창고|지하[실]|다락[방]|옥상|마당|정원|복도|계단|다용도실|세탁실|손님방|작은방|큰방|안방|아이방|아기방|놀이방|공부방|옷방|게스트룸|야외|바깥|전기(장판|요|포트|밥솥)|온수매트|식기세척기|세탁기|건조기|냉장고|전자레인지|가스레인지|정수기|안마의자|컴퓨터|핸드폰|알람|타이머|어항",
  ],
];

export const synonyms = [
  ["화장실", "욕실"],
  ["주방", "부엌"],
  ["베란다", "발코니"],
  ["아이방", "아이 방", "애들 방", "애기방", "아기방"],
  ["장보기", "쇼핑"],
  ["티비", "tv", "티브이", "텔레비전"],
  ["엘이디", "led"],
  ["피씨", "pc"],
  ["에이치디엠아이", "hdmi"],
  ["도어락", "도어록"],
  ["커튼", "커텐"],
  ["에어컨", "에어콘"],
  ["빔프로젝터", "프로젝터", "빔"],
];
