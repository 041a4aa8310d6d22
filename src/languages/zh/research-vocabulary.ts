import { wordsIn } from "../../core/research/patterns.ts";
import type { Vocabulary } from "../../core/research/words.ts";
import { kinds } from "./research-kinds.ts";

const EMPTY_WORDS = `什么 一下 一次 一个 请问 告诉 知道 可以 应该 需要 是否 能否 我们 咱们 多少 时候 根据 按照 关于 介绍 搜索 查询 现在 目前 到底 大概 大约 没有 东西`;
const EMPTY_CHARACTERS =
  "的得了着过吗呢吧啊呀是在有和与或把被给对从到为我你他她它们这那哪个些请帮查搜说写要该能会可就都也还才又里中上下不没啥一于由叫做";
/** A word made up only of empty ones, since the dictionary joins them freely: 我的, 是在, 要不要. */
const EMPTY = new RegExp(`^(?:${wordsIn(EMPTY_WORDS).join("|")}|[${EMPTY_CHARACTERS}])+$`);

const LOOSE = new Set(
  wordsIn(`用 使用 放 放在 存放 设 设置 设定 设为 设成 调 调到 配置 意思 表示 代表 含义 显示 出现 建议 推荐 合适 适合 正常 一般 通常 平时 最好
  总共 一共 每 每次 每天 次 家 家里 我家 家中 名字 名称 位于 位置 文件 说明 资料 简单 简要 内容 网页 页面 文章 链接 网站 篇 份 值 时 时间 后 前 之后 之前 以后
  进行 保持 保留 保存 开 去 来 找 联系 打 算 才能 能够 比较 种 类型 型 期 期限 人 长时间 下次 上次 最近 吃 加 装 住 花 回事 问题 原因 情况 办法 方法 一直 总是 老是 突然 经常 具体 分别 主要 大约 左右 最终 到底 属于 地方 哪儿 提示 亮 弄 搞 拿 找到 记得 得 能装 多 久 yaml yml`),
);

const SYNONYMS = [
  "清洗, 清洁, 清理, 洗, 冲洗 > 擦",
  "更换, 换, 替换",
  "购买, 买, 购入, 购于",
  "价格, 费用, 价钱, 售价, 收费 > 元, 费",
  "保修, 质保, 保修期, 质保期, 包修",
  "安装, 装",
  "保养, 维护, 检修",
  "维修, 修理, 修, 报修",
  "到期, 过期, 截止, 有效期 > 续",
  "开始, 起",
  "建成, 建造, 修建, 建, 竣工, 完工, 落成",
  "成立, 创立, 创办, 建立, 创建, 创始人",
  "作者, 创作, 写的 > 著, 作家",
  "设计, 设计师, 建筑师",
  "发布, 发行, 出版, 推出, 上映",
  "出生, 生于, 生日, 诞生",
  "去世, 逝世, 卒于, 死",
  "开门, 营业, 开放",
  "开通, 通车, 运营",
  "喂, 喂食, 吃",
  "收, 回收, 收集, 清运, 扔, 倒, 投放",
  "重置, 复位, 恢复出厂设置, 恢复出厂",
  "重启, 重新启动",
  "故障, 错误, 报错, 故障码, 错误代码, 故障代码 > 表示, 代码",
  "密码, 口令",
  "wifi, wi fi, 无线网, 无线网络, 无线",
  "访客, 客人, 来宾",
  "电话, 手机, 热线, 联系方式",
  "医生, 大夫",
  "冰箱, 电冰箱",
  "滤网, 过滤网, 滤芯, 过滤器",
  "汽车, 车, 车子, 车辆",
  "胎压, 轮胎气压",
  "总阀, 总阀门, 总水阀, 水阀",
  "电闸, 配电箱, 电箱, 总闸",
  "模式, 程序",
  "闪烁, 闪",
  "孩子, 小孩, 儿童",
  "猫, 猫咪",
  "狗, 狗狗",
  "最大, 最多, 最高, 上限 > 不超过, 超过",
  "最小, 最少, 最低, 至少",
  "容量, 容积 > 升, 公斤",
  "大, 面积, 大小 > 平方, 容量, 升, 岁",
  "高, 高度, 海拔",
  "深, 深度, 水深",
  "宽, 宽度",
  "长, 长度, 全长",
  "重, 重量, 体重 > 公斤, 千克, 吨",
  "快, 速度, 时速, 转速",
  "噪音, 噪声 > 分贝",
  "温度, 水温 > 度, c, temperature",
  "功率 > 瓦, w",
  "压力, 水压 > bar, 巴",
  "人口, 居民",
  "首都, 首府",
  "地址 > 位于, host, ip, broker",
  "缴, 交, 缴纳, 缴费, 支付",
  "房租, 租金",
  "夏天, 夏季",
  "冬天, 冬季",
  "春天, 春季",
  "秋天, 秋季",
  "早上, 早晨, 上午",
  "晚上, 夜里, 夜间, 每晚",
  "源头, 发源, 发源地, 起源",
  "流入, 注入, 汇入",
  "发明, 发明者, 发明人",
  "发现, 发现者",
  "有名, 出名, 闻名, 著名",
  "关闭, 关掉, 关, 取消, 解除",
  "打开, 开启, 启动, 启用",
  "充电, 充满, 充满电",
  "续航 > 运行, 使用",
  "浇水, 浇",
  "备用, 多余, 备份",
  "发票, 收据",
  "钥匙, 门钥匙",
  "老师, 班主任",
  "放学, 接",
  "疫苗, 打针, 接种",
  "药, 吃药, 服药, 服用",
  "灯, 指示灯",
  "红灯, 红色",
  "绿灯, 绿色",
  "蓝灯, 蓝色",
  "黄灯, 黄色",
  // A configuration's keys are English whatever its owner speaks.
  "时区 > time zone",
  "端口, 端口号 > port",
  "纬度 > latitude",
  "经度 > longitude",
  "海拔 > elevation",
  "货币 > currency",
  "单位, 单位制 > unit system",
  "日志 > logger, log",
  "级别, 等级 > level, default",
  "记录器, 历史记录 > recorder",
  "保留, 保存 > keep",
  "数据库 > db",
  "自动化 > automation",
  "脚本 > script",
  "亮度 > brightness",
  "间隔 > interval",
  "触发 > trigger",
  "密码 > password",
  "令牌, 密钥 > token, key",
  "配置文件 > configuration",
  "名字, 名称 > name",
];

let segmenter: Intl.Segmenter | undefined;

function split(sentence: string): string[] {
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const words = [...segmenter.segment(sentence)].filter(({ isWordLike }) => isWordLike);
  // The dictionary also glues a particle to a single character: 买的, 车在.
  return words.flatMap(({ segment }) =>
    /^[^主重需现目][的了在是有要]$|^[器机锅箱调车][用能会上里]$|^[能要该会].$(?<![量源耗员议求])/.test(segment)
      ? [...segment]
      : segment,
  );
}

export const vocabulary: Vocabulary = {
  kinds,
  split,
  isEmpty: (word) => EMPTY.test(word),
  isLoose: (word) => LOOSE.has(word),
  synonyms: SYNONYMS,
  name: /(?<=是|由|叫|作家|[师家])[\p{sc=Han}·]{2,8}?(?=[，。、（]|于|在|所?[创设发写担主编导])|^[\p{sc=Han}·]{2,5}(?=是)/u,
  refersBack: /^[^，。]{0,6}[他她它其该此]|^这/,
  subject: /^[^，。：]{1,12}?(?=[是在放的每要有于为：])/,
  nextFact: /；/,
  and: /[与和及、]/,
  negation: /[不没未别勿无非仅只但]|如果|除了/,
};
