# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: 以后 | 今后 | 从现在(起 | 开始) | 从今(以 | 往)后 | 从今天(起 | 开始) | 往后 | 记住 | 记一下 | 记着 | 记下
  teach_means: "[我说[的]] {phrase} (的意思[就]是 | 就是[指] | 指的是 | [就]代表 | [就]表示 | 等于)"
  undo_earlier: 刚才 | 刚刚 | 之前 | 原来 | 原先 | 以前 | 上一步 | 上一个 | 上次
  undo_action: <undo_earlier> [的] [那个] [操作 | 设置 | 命令 | 指令]
  undo: |
    [不对 | 不行 | 算了 | 再] [把] [{target}] <undo_request> [<undo_action>]
    取消 <undo_earlier> [的] (操作 | 设置)
  undo_request: |
    撤销 [撤销] | 撤回 | 还原 | 复原 | 恢复 [原样 | 原状] | (调 | 改 | 变 | 换 | 弄) 回 (去 | 来)
    (恢复 | 还原 | (调 | 改 | 变 | 换 | 弄) 回 | 回) [到 | 成] <undo_earlier> [的] [设置 | 状态 | 样子 | 那样 | 亮度 | 温度 | 颜色 | 音量]

sentences:
  teaching.alias: |
    [<teach_lead>] [<teach_lead>] 给 {target} (起 | 取 | 改 | 设 | 加) [一][个] (名[字] | 别名 | 外号 | 昵称 | 小名) (叫[做] | 为 | 是) {phrase}
    [<teach_lead>] [<teach_lead>] [我] [把 | 管 | 将] {target} [以后] (改名(叫 | 为 | 成) | 改叫 | 命名为 | 叫(做 | 作) | 称(为 | 作) | 叫) {phrase}
    [<teach_lead>] [<teach_lead>] <teach_means> {target}
  teaching.preference: |
    [<teach_lead>] [<teach_lead>] <teach_means> {setting}
    <teach_lead> [<teach_lead>] [我[的]] {phrase} (是 | 为) {setting}
  teaching.forget: |
    (忘掉 | 忘记 | 忘了 | 删除 | 删掉) [别名 | 名字] {phrase} [这个 (名字 | 别名 | 叫法)]

examples:
  - { say: 以后把台灯叫做小月亮, skill: teaching.alias }
  - { say: 记住看书模式是百分之七十, skill: teaching.preference }
