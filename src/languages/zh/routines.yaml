# A phrase of the household's own that runs commands. en/routines.yaml explains the slots.

parts:
  plain_verbs: 用来打开 {as=打开} | 用来关闭 {as=关闭}
  routine_word: 场景 | 例程 | 口令 | 快捷指令
  routine_alone: "[我的] {routine} [<routine_word>]"
  routine_run: |
    {routine} [了|啦]
    (执行|运行|启动|开始) {routine} [<routine_word>]
  routine_new: (创建|新建|添加|设置|建|做) [一个|个]
  routine_one: "{routine} [的|这个|那个] <routine_word> | <routine_word> {routine}"

sentences:
  routines.make: |
    [以后] [当|每次|每当|如果|只要] (我|我们) [一] 说 {phrase} (((的时候|时|的话) [,] [你] [就]|, [你] [就]|[你] 就) {command}|{order})
    <routine_new> (叫|叫做|名叫) {phrase} 的 <routine_word> [,] {command}
    <routine_new> <routine_word> [,] (叫|叫做|名叫) {phrase} (, {command}|{order})
    <routine_new> (例程|口令|快捷指令)
  routines.delete: |
    (删除|删掉|取消|忘掉) (<routine_one>|{routine}) | [把] <routine_one> (删除|删掉|删|取消) [了]
    (删除|删掉|清空) (所有|全部) [的] (例程|口令|快捷指令) {all=true}
  routines.list: |
    [我] [都] (有|设了) (哪些|什么|几个) (例程|口令|快捷指令)
    (查看|列出|看看) [所有|我] [的] (例程|口令|快捷指令)
  routines.describe: (<routine_one>|{routine}) (会做|是做|做|是干) (什么|啥) [的]

replies:
  routine_needs_phrase: 你想说什么来执行它？
  routine_needs_command: “{phrase}”要做什么？
  routine_phrase_taken: “{phrase}”已经有别的意思了，请换一个说法。
  routine_unfit: 口令是你说的时候才执行的，不能再设成重复。
  routines: 有{phrases|count}个口令：{phrases|list:10}。
  no_routines: 现在没有口令。
  no_such_routine: 我不知道这个口令。
  routine_does: 你说“{phrase}”的时候，我会{|to_do}。
  routines_delete: 要删除全部{count}个口令吗？
  routines_deleted: 已删除{phrases|list:10}。

examples:
  - { say: 我说写作业的时候就打开台灯, skill: routines.make }
  - { say: 我有哪些口令, skill: routines.list }
