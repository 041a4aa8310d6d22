# What is done to devices, as part of a sentence. Any other file may add entries to `deeds` and `wishes`.

replies:
  to_do: "{deeds|deed|join:，}"

  devices:
    by: many
    true: "[{place}的]{|counted_kind}"
    other: "{|named}"
  as_mode: { "*模式": "{it}", other: "{it}模式" }

  deeds:
    turn_on: 打开{|devices}
    turn_off: 关闭{|devices}
    open: 打开{|devices}
    close: 关上{|devices}
    stop: 停止{|devices}
    lock: 锁上{|devices}
    unlock: 解锁{|devices}
    play: 让{|devices}继续播放
    pause: 暂停{|devices}
    next: 把{|devices}切到下一首
    previous: 把{|devices}切到上一首
    mute: 把{|devices}静音
    unmute: 取消{|devices}的静音
    start: 启动{|devices}
    dock: 让{|devices}返回充电
    run: 执行{|devices}
    run.button: 按下{|devices}
    disarm: 撤防{|devices}
    set: 把{|devices}的{quantity|quantity}调到{value|amount}
    set.varied: 调整{|devices}的{quantity|quantity}
    set_range: 把{|devices}的温度设为{low|number}到{high|amount}
    choose: 把{|devices}切换到{option|option}
    choose.mode|choose.preset: 把{|devices}切换到{option|option|as_mode}
    choose.color: 把{|devices}调成{option|option}
    choose.fan_mode: 把{|devices}的风速设为{option|option}
    choose.arm: 把{|devices}设为{option|option}布防
    add_item: 把{items|list:8}加到{|devices}
    complete_item: 把{|devices}里的{items|list:8}标为完成
    remove_item: 从{|devices}删除{items|list:8}
    perform: 操作{|devices}
    intent: 把这个请求交给Home Assistant
    intent.custom: 执行{|devices}

  wishes:
    toggle: 切换{|named}的开关
    arm: 给{|named}布防
    set:
      - 调节{|named}的{quantity|quantity}
      - 这样调节{|named}
    set_range: 给{|named}设置温度范围
    choose: 把{|named}设为{option|option}
