# How the language sounds, for sentences that speech-to-text got wrong. Characters are first spelt in pinyin, without tones.

hearing:
  # Almost every syllable is some word, so only those that sound alike are taken for each other.
  tolerance: 0.07
  common: |
    亮度 | 温度 | 音量 | 色温 | 风速 | 湿度 | 模式 | 暂停 | 播放 | 继续 | 静音 | 调到 | 调亮 | 调暗 | 调高 | 调低 | 设置
    空调 | 窗帘 | 电视 | 风扇 | 音箱 | 音乐 | 闹钟 | 提醒 | 计时 | 定时 | 取消 | 清单 | 购物 | 天气 | 分钟 | 所有 | 帮我 | 灯 | 把 | 的
    了 | 吧 | 一下 | 都 | 全都 | 给我 | 调成 | 设为 | 设到 | 改成 | 起来 | 就行 | 其他 | 一点儿 | 下一首
  wake_words: 纳布 | 那布 | 贾维斯
  silence: 谢谢 [大家] (观看|收看) | 请不吝点赞 订阅 转发 打赏 | 感谢 (观看|收看)
  # With the mergers that many speakers make: zh and z, n and l, -ng and -n.
  spelling:
    - { for: u, after: j | q | x | y, write: ü }
    - { for: v, write: ü }
    - { for: zh | z, write: dʑ }
    - { for: ch | c, write: ts }
    - { for: sh, write: s }
    - { for: j, write: dʒ }
    - { for: q, write: tʃ }
    - { for: x, write: ʃ }
    - { for: ʑ, write: z }
    - { for: yi, write: i }
    - { for: y, write: j }
    - { for: ü, write: y }
    - { for: ng$, write: n }
    - { for: n, not_after: _, write: l }
