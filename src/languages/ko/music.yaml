# Music and TV. The English file says what each slot and part is for.

parts:
  music_do: "[해 | 하 | 시켜] [놔 | 둬 | 봐] [주] [라 | 자 | 세요] [요]"
  # These can only mean music.
  music_play: ((재생 | 플레이) | (셔플 | 랜덤) [으로 | 로] 재생 {shuffle=true} | 들려) <music_do> | 듣고 싶(어 | 다 | 은데 | 네) [요] | 듣자 | 들을래 [요]
  # This also starts fans and heaters.
  music_put: (틀어 | 틀) <music_do>
  music_where: "{players} (에서 | 에 | 에다 | 로 | 으로) | {players}"
  music_before: "[{when}] [<music_where>] [(<music_service> | {app}) (에서 | 로 | 으로)]"
  music_after: "[을 | 를] [하나 | 한 곡] [{players} (에서 | 에 | 로 | 으로)] [{when}]"
  music_everywhere: 온 집안 | 집 전체 | 모든 (방 | 스피커) | 전체 스피커
  music_any_room: 거실 | 안방 | 침실 | 주방 | 부엌 | 서재 | 욕실 | 화장실
  music_genre: |
    음악 | 노래 | 곡 | 재즈 | 클래식 | 발라드 | 힙합 | 팝송 | 가요 | 동요 | 트로트 | 락 | 케이팝 | 캐럴 | 캐롤 | 자장가 | 찬양 | 댄스곡 | ost
    백색 소음 | 빗소리 | 파도 소리 | 팟캐스트 | 앨범 | 플레이리스트 | 뉴스 | 동화 | 오디오북
  music_ambience: 백색 소음 | 화이트 노이즈
  music_mood: 잔잔한 | 신나는 | 조용한 | 편안한
  music_any_station: 라디오
  music_shorter: "{artist} 의 {title} | {title} (음악 | 노래)"
  music_anything: "[아무] (음악 | 노래 | 곡) [이나 | 나] [을 | 를] [좀] | 아무거나 | 이거 | 그거 | 다시 | 계속 | 이어서 | 좀 | 이 (노래 | 곡) | 아무"
  music_no_title: <music_mood> | 수돗물 | 온수 | 찬물 | 가스 | 난방 | 히터 | 장판 | 전기장판 | 샤워기 | 환풍기 | 반복 | 셔플 | 랜덤 | 무작위 | 한 곡 | 한 곡 반복 | 전체 반복 | 농담 | 얘기 | 이야기 | 목소리 | 자동
  music_no_title_start: 네 | 너 | 무슨 | 뭐
  music_no_title_end: 안 | 못 | 말고 | 다시 | 계속 | 이어서 | 그만 | 크게 | 작게 | 에서 | 에서도 | 끄고 | 켜고
  music_this: ([이 | 지금] (음악 | 노래 | 곡) | 이거 | 이걸) [을 | 를]
  music_service: 스포티파이 | 멜론 | 지니 | 벅스 | 애플 뮤직 | 유튜브 뮤직 | spotify

  music_sort.album: 앨범
  music_sort.playlist: 플레이리스트 | 재생 목록
  music_sort.artist: 가수
  music_sort.podcast: 팟캐스트
  music_app.netflix: 넷플릭스 | 넷플 | netflix
  music_app.youtube: 유튜브 | youtube
  music_app.disney: 디즈니 플러스 | 디플
  music_app.tving: 티빙
  music_app.wavve: 웨이브

  answer.music.players: "{players} [에서 | 로 | 으로] [요]"
  answer.music.from: "{players} [에서] [요]"

sentences:
  music.play: |
    <music_before> {title} <music_after> <music_play>
    <music_before> {title} [의] (노래 | 곡) <music_after> (<music_play> | <music_put>)
    <music_before> [내] {title} {sort} <music_after> (<music_play> | <music_put>)
    <music_before> {genre} <music_after> <music_put>
    <music_before> {mood} (거 | 걸로) <music_put>
    {ambience} [켜 <music_do>]
  music.source: |
    [<music_where>] {app} [을 | 를] (<music_put> | (켜 | 열어 | 실행) <music_do> | 보자 | 볼래)
  music.share: |
    [<music_this>] {players} (에서도 | 에도 | 도) [같이] [<music_this>] (<music_put> | <music_play>)
    [<music_this>] <music_everywhere> (에 | 에서) [다 | 같이] [<music_this>] (<music_put> | <music_play>) {everywhere=true}
  music.move: |
    <music_this> [{from} 에서] {players} (로 | 으로) (옮겨 | 넘겨 | 보내 | 이동) <music_do>
    {players} (로 | 으로) <music_this> (옮겨 | 보내 | 이동) <music_do>
  music.group: |
    {players} [스피커] [을 | 를] ([그룹으로 | 같이] 묶어 | 그룹 [으로] [만들어]) <music_do>
  music.ungroup: |
    [{players}] 그룹 [을] (해제 | 풀어) <music_do>
    {players} [은 | 는 | 을 | 를] 그룹에서 빼 <music_do>
  music.channel: |
    (티비 | tv | 텔레비전) {channel} 번 [으로] (틀어 | 돌려 | 바꿔) <music_do>
    [{players}] (채널 [을] {channel} [번] | {channel} 번 채널) [으로 | 로] (바꿔 | 변경 | 틀어 | 돌려) <music_do>
  music.seek: |
    [{players}] {length} [만] (앞으로 [감아 | 가 | 넘겨 | 돌려] | 빨리 감아 | 빨리 감기 | 건너뛰어 | 넘겨) <music_do> {direction=1}
    [{players}] {length} [만] (뒤로 [감아 | 가 | 돌려] | 되감아 | 되감기) <music_do> {direction=-1}
    [<music_this>] 처음부터 [다시] (<music_put> | <music_play>)
  music.sleep: |
    (취침 | 수면 | 슬립) 타이머 {length} [으로 | 로] [맞춰 | 설정] <music_do>

last_resort:
  music.play: |
    <music_before> {stranger} <music_after> <music_put>
  music.source: |
    {players} [을 | 를] {source} (로 | 으로) (바꿔 | 전환 | 돌려) <music_do>

replies:
  nothing_found: "{name}에서 {query|particle:을/를} 찾지 못했어요."
  search_failed: "{query|particle:을/를} 검색했는데 {name|particle:이/가} 응답하지 않았어요."
  cannot_search: "{names|list:3|particle:은/는} 검색을 지원하지 않아서 {query|particle:을/를} 찾을 수 없어요. Music Assistant로 추가할 수 있어요."
  cannot_search_app: "앱 안에서는 검색할 수 없으니 {query|particle:은/는} 직접 골라 주세요."
  music_offer: "{query} 재생할까요?"
  name_the_station: 방송국 이름을 말씀해 주세요.
  no_such_source: "{name|particle:이/가} 있는 플레이어를 찾지 못했어요."
  position_unknown: "{name}의 재생 위치를 알 수 없어요."
  cannot_group: "{names|list:3|particle:은/는} 다른 스피커와 묶을 수 없어요."
  nothing_to_share: 지금 재생 중인 게 없어요.
  nobody_to_join: "{name}에 묶을 다른 스피커가 없어요."
  music_played: ["{values.found.title}", "{values.query}"]
  deeds:
    perform.play_media:
      plain: "{|devices}에서 {|music_played|particle:을/를} 재생하"
      past: "{|devices}에서 {|music_played|particle:을/를} 재생했"
      future: "{|devices}에서 {|music_played|particle:을/를} 재생할"
    perform.seek:
      by: values.position
      0:
        plain: "{|devices|particle:을/를} 처음부터 재생하"
        past: "{|devices|particle:을/를} 처음부터 재생했"
        future: "{|devices|particle:을/를} 처음부터 재생할"
      other:
        plain: "{|devices|particle:을/를} {values.position|duration} 지점으로 이동하"
        past: "{|devices|particle:을/를} {values.position|duration} 지점으로 이동했"
        future: "{|devices|particle:을/를} {values.position|duration} 지점으로 이동할"
    perform.join:
      plain: "{values.others|list:4|particle:을/를} {|devices}에 연결하"
      past: "{values.others|list:4|particle:을/를} {|devices}에 연결했"
      future: "{values.others|list:4|particle:을/를} {|devices}에 연결할"
    perform.unjoin:
      plain: "{|devices|particle:을/를} 그룹에서 빼"
      past: "{|devices|particle:을/를} 그룹에서 뺐"
      future: "{|devices|particle:을/를} 그룹에서 뺄"
    perform.channel:
      plain: "{|devices|particle:을/를} {values.channel}번 채널로 바꾸"
      past: "{|devices|particle:을/를} {values.channel}번 채널로 바꿨"
      future: "{|devices|particle:을/를} {values.channel}번 채널로 바꿀"
  wishes:
    perform.seek: "{|named|particle:은/는} 재생 위치를 옮길"
    perform.join|perform.unjoin: "{|named|particle:은/는} 그룹으로 묶을"
    perform.channel: "{|named|particle:은/는} 채널을 바꿀"

examples:
  - say: 아이유 노래 틀어 줘
    skill: music.play
    reply: 주방 스피커에서 아이유를 재생했어요.
  - say: 주방에서 클래식 좀 틀어 줘
    skill: music.play
  - say: 유튜브 틀어 줘
    skill: music.source
  - say: 안방에서도 틀어 줘
    skill: music.share
  - say: 음악 안방으로 옮겨 줘
    skill: music.move
  - say: 주방이랑 안방 묶어 줘
    skill: music.group
  - say: 그룹 해제해 줘
    skill: music.ungroup
  - say: 채널 11번으로 바꿔 줘
    skill: music.channel
  - say: 30초 앞으로 감아 줘
    skill: music.seek
  - say: 취침 타이머 30분 맞춰 줘
    skill: music.sleep
