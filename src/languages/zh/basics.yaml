# Politeness, small words, and what makes a sentence a request, a question or a remark.

words:
  - means: { role: polite }
    say: |
      请[你|您] | 麻烦[你|您] | 劳驾 | [你]受累 | 拜托 | 帮[我|我们|忙|俺|个忙] | 给(我|我们|俺|咱)
      替我 | 为我 | 能不能 | 可不可以 | 能否 | 可否 | 好不好 | 行不行 | (好|行|可以|成)(吗|么|嘛|不)
      谢谢[你|您] | 多谢 | 谢了 | 辛苦[你]了 | 唔该 | 一下[下|子]
  - means: { role: can }
    say: 能 | 可以 | 能够
  - means: { role: filler }
    say: |
      吧 | 啊 | 呀 | 哦 | 喔 | 噢 | 嘛 | 啦 | 呗 | 哈 | 咯 | 喽 | 哟 | 欸 | 诶 | 哎 | 唉 | 嗯 | 呃 | 额
      喂 | 嘿 | 哎呀 | 耶 | 咧 | 儿 | 了 | 下 | 先 | 就 | 就行 | 就好 | 就可以 | 即可 | 马上 | 立刻
      立即 | 赶紧 | 赶快 | 快 | 快点 | 快快 | 现在 | 直接 | 稍微 | 稍稍 | 略微 | 你 | 您 | 你好 | 给 | 去
      来 | 起来 | 出来 | 一下儿 | 我(要|想|想要|需要) | 想 | 要 | 需要 | 还是 | 那 | 那就 | 那么 | 大概
      大约 | 左右 | 差不多 | 只 | 只要 | 暂时 | 记得 | 别忘了 | 重新 | 好 | 好了 | 好的 | 掉 | 着吧
      小助手 | 管家 | 智能 | 整 | 状态 | 功能 | 电源 | 有点 | 得 | 稍 | 一声 | 赶紧的 | 速度点 | 那个啥
      那什么 | 不够 | 那啥 | 就是 | 对了 | 行了 | 哎哟 | 哎呦 | 呐 | 嘞 | 捏 | 哒 | 唷 | 欸欸 | 哇
      (开|亮|放|转)着的 | 还(开|亮)着的 | 正在(放|播|播放)的 | 可以了 | 够了 | 才行 | 得了 | 一哈 | 哈子
      一记 | 一把 | 咱们 | 咱 | 彻底 | 透透(光|气|风) | 透(光|气) | 通通风 | 晒晒太阳
  - means: { role: aside }
    say: 地 | 主 | 总
  - means: { role: set }
    say: |
      把 | 将 | 让 | 叫 | 调 | 调节 | 调整 | 设 | 设置 | 设定 | 改 | 换 | 切 | 切换 | 变 | 弄 | 搞 | 拉
      转 | 往 | 用 | 进入 | 烧 | 跳 | 播到 | 打
  - means: { role: want }
    say: 来(个|一个|点|杯|一杯) | 整个 | (煮|做|冲|泡)[杯|一杯|个]
  - means: { role: to }
    say: |
      到 | 成 | 为 | 至 | (调|调节|调整|设|设置|设定|改|换|切|切换|变|弄|打|转|定)(到|成|为|至|在|回)
      选 | 选择 | 选成 | 选为 | 改用 | 换用
  - means: { origin: true, role: link }
    say: 从
  - means: { role: between }
    say: 之间 | 范围
  - means: { role: link }
    say: |
      的 | 里 | 里面 | 里边 | 里头 | 内 | 中 | 在 | 那边 | 那里 | 那儿 | 上面 | 号 | 个 | 那(盏|台|扇)
      这(盏|台|扇) | 儿的 | 上的 | 第 | 旁边 | 边上
  - means: { role: and }
    say: 和 | 跟 | 与 | 及 | 以及 | 还有 | 同 | 并 | 并且 | 而且 | 同时 | 顺便 | 顺手 | 另外 | and
  - means: { role: not, rejects: true }
    say: "[而]不是"
  - means: { role: article }
    say: 一(个|盏|台)
  - means: { count: 2 }
    say: 两(个|盏|台) | (这|那)俩
  - means: { count: 3 }
    say: 三(个|盏|台)
  - means: { role: filler, needsTime: true }
    say: 预约
  - means: { role: statement }
    say: 谢谢[你|您]帮(我|忙) | 点[半|钟]了
  - means: { describes: true }
    say: 现在 | 是 | 屋里
  - means: { role: link, there: true }
    say: 那边 | 那里 | 那儿 | 那屋 | 那个房间
  - means: { locates: true }
    say: 里 | 里面 | 里边 | 里头 | 内 | 中
  - means: { plural: true }
    say: 它们 | 这些 | 那些
  - means: { or: true }
    say: 还是
  - means: { numbers: true }
    say: 第
  - means: { needsTime: true }
    say: (待|等|一|等一)会[儿] | 等下 | 等一下
  - means: { role: vague_time }
    say: 一阵[子] | 一段时间
  - means: { role: filler }
    say: (简短|简单)回答 | 用一个(字|词)回答 | 不用回(答|复)
  - means: { role: pause }
    say: ","
  - means: { role: then }
    say: 然后 | 接着 | 随后 | 最后 | 再(把|将)
  - means: { role: but }
    say: 但 | 但是 | 不过
  - means: { role: all }
    say: |
      都 | 全 | 全部 | 全都 | 所有 | 统统 | 通通 | 一起 | 每个 | 每盏 | (两|三|几)(个|盏|台) | (这|那)俩
      一(个|盏|台)[都|也](不|别)(留|剩|落)
  - means: { role: other }
    say: ((其他|其它|其余)[的]|别的|剩下的)[房间|屋|屋子|地方]
  - means: { role: everything }
    say: 东西 | 设备 | 电器
  - means: { role: it }
    say: (给|帮|替)(他|她)
  - means: { role: here }
    say: 这里 | 这儿 | 这边 | [我|咱]这屋[里] | 这[个|间](房间|屋子|屋)[里] | 屋里 | 房间[里] | 屋子里
  - means: { role: home }
    say: 家里 | 家中 | 全屋 | 全家 | 整个(家|房子|屋子) | (所有|每个|各个)[的](房间|屋[子]|地方)
  - means: { role: it }
    say: 它 | 它们 | 这个 | 那个 | 这些 | 那些 | (刚才|刚刚)[的|那个|那盏|那台|开的|打开的|开的那个]
  - means: { role: too }
    say: 也 | 也是 | 也一样 | 也要 | 同样 | 一样
  - means: { adds: true }
    say: 再来
  - means: { role: more }
    say: 再 | 更 | 还要 | 再来 | 还
  - means: { role: except }
    say: 除了 | 除 | 除开 | 除去
  - means: { role: except_after }
    say: 以外 | 之外 | 除外 | 外
  - means: { role: not }
    say: |
      不 | 别 | 不要 | 不用 | 不必 | 不准 | 不许 | 甭 | 勿 | 请勿 | 先别 | 千万别 | 无需 | 不需要 | 不想
      我不想 | 禁止 | 莫
  - means: { role: keep }
    say: |
      留着 | 保持 | 保留 | 别动 | 不要动 | 不动 | 不用管 | 不用动 | 就别动了 | 先留着 | 别管 | 留
      (开|亮)着就(行|好)
  - means: { role: correction }
    say: |
      不对 | 错了 | 说错了 | 搞错了 | 弄错了 | 算了 | 不好意思 | 抱歉 | 我是说 | 我说的是 | 我的意思是
      应该是 | 不不 | 不是, | 不是不是 | 是 | 等等 | 等下不对 | ,不, | (哦|啊|噢)不
  - means: { role: question }
    say: |
      什么 | 啥 | 哪 | 哪个 | 哪些 | 哪里 | 谁 | 为什么 | 为啥 | 怎么 | 怎样 | 怎么样 | 咋 | 如何 | 多少
      几 | 多久 | 是不是 | 是否 | 有没有 | 没有 | 没 | (开|关|锁)(没|不)(开|关|锁) | 了吗 | 了么 | 着吗
      查 | 查询 | 看看 | 看一下 | 告诉我 | 请问 | 要不要 | 该不该 | 会不会 | 呢 | (的|着|呢)还是
  - means: { role: tag }
    say: "? | 吗 | 么"
  - means: { role: reported }
    say: 说 | 说过 | 听说 | 喊 | 告诉 | 提醒 | (让|叫)我 | 嘱咐
  - means: { numbers: true }
    say: 号
  - means: { role: statement }
    say: |
      我 | 我们 | 他 | 她 | 他们 | 已经 | (开|关|锁|调|放|用)过 | 着 | 昨天 | 昨晚 | 总是 | 老是 | 经常
      一直 | 忘了 | 忘记 | 好像 | 可能 | 觉得 | 以为 | 打算 | 刚 | 会 | 自己
  - means: { role: trigger }
    say: |
      每天 | 每晚 | 每周 | 每次 | 每隔 | 每当 | 每个(工作日|周末|星期) | 每逢 | 天天 | 工作日 | 周末
      的时候 | 时 | 一旦 | 当 | 等(我|他|她|到) | 直到 | 如果 | 要是 | 假如 | 若 | 的话 | 只要我 | 日落
      日出 | [以后]天[一](黑|亮) | 之前 | 以前 | 自动(开|关|打开)
      (到家|回家|回来|出门|离开|睡着|起床|完)[了](以后|之后|后|就) | 每 | [好]了就
  - means: { closes: true }
    say: 谢谢 | 吧 | 好吗 | 好不好 | 可以吗 | 啊 | 呀
