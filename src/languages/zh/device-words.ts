import type { Kind } from "../../core/domain.ts";
import type { Word } from "../../core/understanding/grammar.ts";
import type { Entries } from "../../core/understanding/lexicon.ts";

const KINDS: Partial<Record<Kind, string>> = {
  light: "灯|灯光|电灯|照明|灯泡|灯具",
  plug: "插座|插头|开关|插排|排插",
  fan: "扇|风扇|电扇|电风扇",
  curtain: "窗帘|帘|帘子",
  blind: "百叶(窗|帘)|卷帘",
  awning: "遮阳(棚|篷)",
  window: "窗|窗户|窗子",
  door: "门",
  garage: "车库门",
  valve: "阀|阀门|水阀|水龙头",
  lock: "锁|门锁",
  climate: "温控[器]|恒温器",
  air_conditioner: "空调|冷气[机]",
  heater: "暖气[片]|地暖|取暖器|电暖(器|气)|暖风机",
  humidifier: "加湿(器|机)",
  dehumidifier: "(除|抽)湿(机|器)",
  water_heater: "热水器",
  purifier: "[空气](净化器|清净机)",
  media: "播放器",
  tv: "电视[机]|tv",
  speaker: "音箱|音响|喇叭",
  vacuum: "(扫地|扫拖)机[器人]|吸尘器",
  mower: "(割草|除草)机[器人]",
  sprinkler: "喷灌|洒水器",
  coffee: "咖啡[机]",
  scene: "场景|情景",
  script: "脚本",
  button: "按钮",
  siren: "警笛|警号",
  camera: "摄像(头|机)|监控|摄影机|监视器",
  alarm: "安防[系统]|(报警|警报|保全)系统",
  list: "清单|列表|单子",
};

export const deviceWords: Entries<Word> = [
  ...Object.entries(KINDS).map(([kind, pattern]) => [{ kind: kind as Kind }, pattern] as const),
  [{ narrow: true }, "灯泡|取暖器|电暖(器|气)|暖风机|插排|排插"],
  [{ annex: true, role: "noun" }, "卫生间|洗手间|浴室|厕所|阳台|衣帽间"],
  [{ implies: "media" }, "音乐|歌|歌曲|视频|节目|电影|这首[歌]"],
  // Everyday nouns with a command word inside them, which would otherwise be cut up.
  [
    { role: "noun" },
    "(大|小)灯|按摩椅|停止充电|儿童房|地下室|地下|车库|阁楼|客房|次卧|主卧|影音室|健身房|储藏室|洗衣房|楼上|楼下|楼道|过道|门口|门外|室外|户外|外面|院子|花园|天台|电热毯|热水壶|洗衣机|洗碗机|烘干机|干衣机|冰箱|微波炉|电饭(煲|锅)|油烟机|饮水机|浴霸|电脑|手机|闹钟|定时器|计时器|红包|热点",
  ],
];

export const synonyms = [
  ["卫生间", "洗手间", "厕所", "浴室"],
  ["客厅", "起居室", "大厅"],
  ["餐厅", "饭厅"],
  ["主卧室", "主卧", "主人房"],
  ["儿童房", "小孩房", "孩子房间"],
  ["玄关", "门厅"],
  ["走廊", "过道"],
  ["床头", "床边"],
  ["户外", "室外", "外面"],
  ["花园", "院子", "庭院"],
  ["排气扇", "排风扇", "换气扇"],
  ["燃气", "煤气", "天然气", "瓦斯"],
  ["报警器", "警报器"],
  ["投影仪", "投影机"],
  ["购物清单", "购物单", "购物列表"],
];
