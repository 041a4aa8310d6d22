# Thanks, greetings, "say that again" and "what can you do".

parts:
  someone_called: 妈妈 | 爸爸 | 老妈 | 老爸 | 爷爷 | 奶奶 | 外公 | 外婆

sentences:
  small_talk.repeat: |
    (再说 | 重复 | 再讲) 一(遍 | 次) | 重复一下 | [刚才 | 刚刚] 说 (什么 | 啥) | [我] 没听(清[楚] | 见 | 到) [再说一(遍 | 次)]
  small_talk.help: |
    你 [都] (能 | 会 | 可以) (做 | 干 | 帮我做) [些 | 点] (什么 | 啥) | 你 [都] 会 [些] (什么 | 啥) | 你 有 (什么 | 哪些) 功能 | 帮助
  small_talk.who_are_you: |
    你 是 谁 | 你 叫 (什么 | 啥) [名字] | 介绍 [一下] [你] 自己
  small_talk.how_are_you: |
    你好吗 | 你 [最近 | 今天] 怎么样 | [你] 在 (吗 | 不在)

# A scene or script called 晚安 comes before these.
last_resort:
  small_talk.thanks: |
    谢谢[你 | 您] | 多谢 | 谢了 | 谢啦 | [非常] 感谢 | 辛苦[你]了 | 真棒 | 干得好
  small_talk.hello: |
    你好 | 您好 | 嗨 | 哈喽 | (早上 | 上午 | 中午 | 下午 | 晚上) 好 | 早安
  small_talk.good_night: 晚安
  small_talk.goodbye: 再见 | 拜拜 | 回头见

replies:
  greeting: 你好，需要我做什么？
  farewell: 再见。
  good_night: 晚安。
  welcome: 不客气。
  doing_well: 我在，随时可以帮忙。
  introduction: 我是Bridle，家里的语音助手。
  nothing_to_repeat: 我还没说过什么。
  help: 我能控制设备、回答家里的情况，还能定计时器、闹钟和提醒。可以试试[“打开{light}”、][“{thermostat}现在多少度”、][“{lock}锁了吗”、][“用{player}放点轻音乐”、][“把牛奶加到{list}”、]“计时十分钟”或者“十二乘以十四等于多少”。

examples:
  - { say: 谢谢你, skill: small_talk.thanks, reply: 不客气。 }
  - { say: [二加二等于几, 再说一遍], reply: 等于4。 }
  - { say: 你能做什么, skill: small_talk.help }
