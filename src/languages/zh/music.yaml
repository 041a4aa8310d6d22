# Music and TV. The English file says what each slot and part is for.

parts:
  # These can only mean music.
  music_play: 播放 | 随机播放 {shuffle=true} | [我 | 我们] (想 | 要 | 想要) 听 [听 | 一下] | (放 | 播 | 来 | 点 | 听 | 唱) [一 | 几] (首 | 曲) | 点播
  # These mean other things too.
  music_put: (放 | 播 | 来 | 听 | 整) [点 | 一点 | 些 | 一些 | 个 | 一个 | 一下 | 下 | 段 | 一段 | 会 | 一会]
  music_some: "[一] (点 | 些 | 首 | 下)"
  music_where: "[在 | 用 | 让] {players} [上 | 里]"
  music_before: "[{when}] [<music_where>] [(用 | 在) (<music_service> | {app}) [上]] [{when}]"
  music_after: "[来] [听 | 听听] [[,] [放 | 播] {when}]"
  music_everywhere: 全屋 | 全家 | 所有 [的] (房间 | 音箱 | 音响) | 每个 (房间 | 音箱) | 到处
  music_any_room: 客厅 | 卧室 | 主卧 | 次卧 | 厨房 | 书房 | 餐厅 | 卫生间 | 浴室 | 儿童房
  music_genre: |
    音乐 | 歌 | 歌曲 | 曲 | 曲子 | 爵士 [乐] | 摇滚 [乐] | 民谣 | 古典 [乐] | 交响乐 | 说唱 | 电音 | 童谣 | 相声 | 评书 | 京剧 | 戏曲 | 故事
    白噪音 | 雨声 | 海浪声 | 播客 | 专辑 | 歌单 | 新闻 | 有声书
  music_ambience: 白噪音 | 粉红噪音 | 摇篮曲
  music_mood: 轻松 | 欢快 | 安静 | 舒缓 | 浪漫 | 助眠
  music_any_station: 电台 | 广播 | 收音机
  music_shorter: "{artist} 的 {title} | {title} (音乐 | 歌曲)"
  music_anything: "[点 | 些 | 首 | 个] (音乐 | 歌 | 歌曲 | 歌儿 | 曲子) | 它 | 这个 | 这首 [歌] | 一下 | 吧 | 了 | 点 | 首 | 器"
  music_no_title: 话 | 实话 | 真话 | 笑话 | 你 | 暂停 | 继续 | 停止 | 列表 | 模式 | 一遍 | 随机 | 随机播放
  music_no_title_start: 你 | 器 | 的 | 了 | 到 | 着 | 完 | 过 | 什么 | 啥 | 哪
  music_no_title_end: 吗 | 呢 | 什么 | 意见 | 想法 | 建议 | 解释 | 笑话 | 关了 | 关掉 | 关闭 | 打开 | 停了
  music_this: "[这个 | 这首 | 正在放的] (音乐 | 歌 | 歌曲) | 这个 | 这首 | 它"
  music_service: spotify | 网易云 [音乐] | qq 音乐 | 酷狗 [音乐] | 酷我 [音乐] | apple music | 喜马拉雅

  music_sort.album: 专辑
  music_sort.playlist: 歌单 | 播放列表
  music_sort.artist: 歌手
  music_sort.track: 歌曲
  music_sort.podcast: 播客
  music_app.netflix: netflix | 奈飞 | 网飞
  music_app.youtube: youtube | 油管
  music_app.爱奇艺: 爱奇艺
  music_app.优酷: 优酷
  music_app.腾讯视频: 腾讯视频
  music_app.哔哩哔哩: 哔哩哔哩 | b 站

  answer.music.players: "[在 | 用] {players} [的 | 那个]"
  answer.music.from: "{players} [的 | 那个]"

sentences:
  music.play: |
    <music_before> <music_play> [<music_some>] {title} <music_after>
    <music_before> (<music_play> | <music_put>) [<music_some>] {title} 的 (歌 | 歌曲 | 歌儿) <music_after>
    <music_before> (<music_play> | <music_put>) [我的] ({sort} {title} | {title} [的] {sort}) <music_after>
    <music_before> <music_put> {genre} <music_after>
    <music_before> (放 | 播 | 播放) {when} [的] {genre}
    <music_before> <music_put> {mood} [点 | 一点] 的
    {ambience}
  music.source: |
    [<music_where>] (打开 | 切换到 | 切到 | 换到 | 看 | 进入) {app}
  music.share: |
    [把 <music_this>] [在 | 让] {players} [里] 也 [一起] (放 | 播 | 播放) [<music_this>]
    [把 <music_this>] [在 | 让] {players} (一起 | 同步 | 都) (放 | 播 | 播放) [<music_this>]
    [把] <music_this> 同步到 {players}
    把 {players} [也] (加入 | 加到 | 加进) (分组 | 播放 | 来)
    全屋 (播放 | 放) [<music_this>] {everywhere=true}
  music.move: |
    [把] <music_this> [从 {from}] (转 | 转移 | 移 | 切 | 切换 | 换 | 挪) 到 {players} [去] [放 | 播 | 播放]
  music.group: |
    [把] {players} [的音箱] (组队 | 组合 | 编组 | 串联 | 组成一组 | 连在一起 | 连起来) [播放]
  music.ungroup: |
    (取消 | 解除 | 解散) [{players}] [的] (分组 | 组队 | 组合 | 编组 | 串联)
    [把 | 让] {players} (移出 | 退出) (分组 | 组队 | 组合)
  music.channel: |
    [把] [{players}] ((换 | 切 | 切换 | 调 | 转) (到 | 成) | 看) [第] {channel} (频道 | 台)
  music.seek: |
    [{players}] (快进 | 前进 | 往后跳) {length} {direction=1}
    [{players}] (快退 | 后退 | 倒退 | 倒回 | 退回 | 倒回去) {length} {direction=-1}
    [{players}] (跳到 | 快进到) [第] {length}
    [<music_this>] 从头 [开始] (放 | 播 | 播放)
  music.sleep: |
    [<music_this>] 再 (放 | 播 | 听) {length} [就] (关 | 停)

last_resort:
  music.play: |
    <music_before> (放 | 播) (一下 | 点 | 一点 | 些) {stranger} <music_after>
    <music_before> (放 | 播) {credited} <music_after>
  music.source: |
    [把] {players} (打开 | 切换到 | 切到 | 换到 | 换成 | 调到) {source}

replies:
  nothing_found: 在{name}上没有找到{query}。
  search_failed: 搜索{query}时，{name}没有回应。
  cannot_search: "{names|list:3}不支持搜索，没法找{query}。可以用Music Assistant加上这个功能。"
  cannot_search_app: 我没法在里面搜索，请自己选择{query}。
  music_offer: 要播放{query}吗？
  name_the_station: 请说出电台的名字。
  no_such_source: 没有找到有{name}的播放器。
  position_unknown: 我不知道{name}播到哪里了。
  cannot_group: "{names|list:3}不能和其他音箱一起播放。"
  nothing_to_share: 现在没有在播放。
  nobody_to_join: 没有其他音箱可以和{name}一起播放。
  deeds:
    perform.play_media: ["在{|devices}播放{values.found.title}", "在{|devices}播放{values.query}"]
    perform.seek:
      { by: values.position, 0: "让{|devices}从头播放", other: "把{|devices}跳到{values.position|duration}处" }
    perform.join: 让{values.others|list:4}和{|devices}一起播放
    perform.unjoin: 让{|devices}退出分组
    perform.channel: 把{|devices}换到{values.channel}频道
  wishes:
    perform.seek: 调整{|named}的播放进度
    perform.join|perform.unjoin: 给{|named}分组
    perform.channel: 给{|named}换频道

examples:
  - say: 播放月亮代表我的心
    skill: music.play
    reply: 已在厨房音箱播放月亮代表我的心。
  - say: 来点爵士乐
    skill: music.play
  - say: 在厨房放王菲的歌
    skill: music.play
  - say: 打开油管
    skill: music.source
  - say: 卧室也一起放
    skill: music.share
  - say: 把音乐转到卧室
    skill: music.move
  - say: 把厨房和卧室组队
    skill: music.group
  - say: 取消分组
    skill: music.ungroup
  - say: 电视换到5频道
    skill: music.channel
  - say: 快进三十秒
    skill: music.seek
  - say: 再放二十分钟就关
    skill: music.sleep
