# Shopping and to-do lists. {implied=true} marks a sentence in which no word speaks of a list,
# and {offer=true} one that may be only a remark, so that Bridle asks first.

parts:
  list_word: 목록 | 리스트 | 메모
  list_for.shopping: 장보기 | 쇼핑 | 장바구니 | 살 (것 | 거) | 장 볼 (것 | 거) | 구매 | 마트
  list_everyday: 장보기 | 쇼핑 | 마트
  list_for.chores: 할 일 | 집안일 | 투두
  list_and: 그리고 | 이랑 | 랑 | 하고 | 와 | 과
  # Each ends like an "and" or a particle, and is one thing.
  list_one_item: 사과 | 치과 | 효과 | 약과 | 한과 | 모과 | 견과 | 내과 | 소아과 | 마늘 | 오이 | 구이 | 종이 | 포도 | 아보카도
  list_before_item: 그리고
  list_after_item: 을 | 를 | 는 | 이랑 | 랑 | 하고 | 좀 | 도
  # No item begins with one of these.
  list_not_first: 혹시
  # With one of these, a sentence that names no list is about something else.
  list_no_item: |
    돈 | 시간 | 배터리 | 온도 | 기온 | 성적 | 시험 | 힘 | 기운 | 소리 | 볼륨 | 밝기 | 알람 | 타이머 | 일정 | 노래 | 음악 | 도움 | 휴식
  list_do: "[해 | 하 | 시켜] [놔 | 놓아 | 둬 | 봐] [주] [라 | 자 | 세요] [요]"
  list_put: (추가 | 넣어 | 넣 | 적어 | 올려 | 담아 | 등록 | 써 | 메모) <list_do>
  list_in: "{list} 에[다[가]]"
  list_from: "{list} (에서 | 에 있는 | 의)"
  list_gone: "[다 | 거의] (떨어졌 | 없 | 다 썼 | 다 먹었)(어 | 다 | 네 | 으니까 | 는데) [요]"
  list_got: "[다 | 이미] (샀 | 했 | 끝냈 | 사 왔)(어 | 으니까 | 다) [요]"
  list_tick: (완료[로] [처리 | 표시 | 체크] | 체크 | [다] (했 | 샀 | 끝냈)다고 (표시 | 체크)) <list_do>
  list_remove: (삭제 | 빼 | 지워 | 제거 | 없애) <list_do>

sentences:
  lists.add: |
    <list_in> {items} <list_put>
    {items} <list_in> <list_put>
    {items} [이 | 가] <list_gone> <list_in> <list_put>
    {items} [이 | 가] <list_gone> (적어 | 추가 | 메모) <list_do> {purpose=shopping}
  lists.complete: |
    (<list_from> | <list_in>) {items} <list_tick>
    {items} [은 | 는] <list_got> [<list_from>] <list_tick>
    {items} 완료[로] (처리 | 표시) <list_do>
  lists.remove: |
    <list_from> {items} [은 | 는] <list_remove>
    {items} [은 | 는] [<list_got>] {list} 에서 <list_remove>
  lists.clear: |
    {list} [을 | 를] [다 | 전부 | 모두 | 싹] (비워 | 초기화) <list_do>
    {list} [을 | 를 | 에 있는 (거 | 것)] (다 | 전부 | 모두 | 싹 [다]) <list_remove>
  lists.part_again: |
    [아니] [그거 | 그건] (하나 | 한 개)(야 | 예요 | 에요) {parting=commas}
    [아니] [그거 | 그건] (두 개 | 따로)(야 | 예요 | 에요) {parting=everywhere}

last_resort:
  lists.add: |
    {items} [이 | 가] (다 | 거의 | {offer=true}) 떨어졌(어 | 다 | 네) [요] {purpose=shopping} {implied=true}
    {items} 사야 (돼 | 해 | 겠다 | 겠어) [요] {purpose=shopping} {implied=true} {offer=true}
    {items} 추가 <list_do> {implied=true}
  lists.add_too: |
    그리고 {items} [<list_put>]
    {items} 도 [<list_put>]
  lists.complete: |
    {items} [은 | 는] <list_got> {implied=true}
    {items} <list_tick> {implied=true}
  lists.remove: |
    [아니] {items} [은 | 는] <list_remove> {implied=true}

replies:
  list_item_count: 모두 {count}개예요.
  list_confirm_clear: "{name}에 있는 {count}개를 모두 지울까요?"
  list_what: 무엇을 추가할까요?
  list_offer: "{name}에 {items|list|particle:을/를} 추가할까요?"
  list_already_empty: "{name|particle:은/는} 비어 있어요."
  list_too_long: "{name}에 {limit}개 넘게 있어서 음성으로는 비울 수 없어요."
  item_on_no_list: 어느 목록에도 {item|particle:이/가} 없어요.

examples:
  - say: 장보기 목록에 사과랑 두부 넣어 줘
    skill: lists.add
    calls: [add_item todo.shopping_list item=두부, add_item todo.shopping_list item=사과]
  - say: 휴지 다 떨어졌어
    skill: lists.add
    calls: [add_item todo.shopping_list item=휴지]
  - say: [장보기 목록에 두부 추가해 줘, 두부 샀어]
    skill: lists.complete
  - say: 장보기 목록 비워 줘
    skill: lists.clear
  - say: 배터리 다 떨어졌어
    skill: none
