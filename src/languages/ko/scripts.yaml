# Scripts with fields, and scripts and scenes by what people say of them. The English file says what each part is for.

parts:
  script_small: 실행 | 시작 | 작동 | 개 | 번 | 인분 | 회 | 동안
  script_before_text: 내용은
  script_count.1: 한 (번 | 개 | 그릇 | 스푼) | 하나
  script_count.2: 두 (번 | 개 | 그릇 | 스푼) | 둘
  script_count.3: 세 (번 | 개 | 그릇 | 스푼) | 셋
  script_count.4: 네 (번 | 개 | 그릇 | 스푼) | 넷
  script_count.5: 다섯 (번 | 개 | 그릇 | 스푼) | 다섯
  script_true: 응 | 네 | 예 | 켜 | 켜고
  script_false: 아니 | 아니요 | 꺼 | 끄고

  occasion.leaving: "[나 | 우리] [이제] (나간다 | 나갈게 | 나가 | 외출할게 | 외출한다 | 출근한다 | 출근할게) [요] | 다녀올게 [요] | 갔다 올게 [요] | 다녀오겠습니다"
  occasion.arriving: (나 | 우리) [집에] 왔(어 | 다) [요] | 다녀왔(어 | 습니다) [요]
  occasion.sleeping: "[나 | 우리] [이제] (잘게 | 잘래 | 잔다 | 자러 갈게 | 잘 거야) [요] | 잘 자 [요] | 잘 시간이야"
  occasion.waking: (나 | 우리) 일어났(어 | 다) [요] | 좋은 아침
  routine_for.leaving: (외출 | 출근) [모드 | 루틴]
  routine_for.arriving: (귀가 | 퇴근) [모드 | 루틴]
  routine_for.sleeping: (취침 | 수면 | 굿나잇 | 잘 자) [모드 | 루틴]
  routine_for.waking: (기상 | 아침 | 굿모닝) [모드 | 루틴]
  routine_padding: 시간 | 모드 | 타임 | 볼 | 할

sentences:
  scripts.run: |
    {call}
  scripts.offer: |
    {occasion}
  scripts.room_scene: |
    {target} {scene} [장면 | 모드] (로 | 으로) [바꿔 | 설정] <music_do>

last_resort:
  scripts.run: |
    {when} {call}
  scripts.offer: |
    {theme} (시간 | 타임) (이야 | 이다 | 이에요)

replies:
  ask_field:
    by: type
    select: "{name}의 {field|particle:은/는} 무엇으로 할까요? {options|either:8} 중에서 고를 수 있어요."
    number: "{name}의 {field|particle:은/는} 얼마로 할까요?[ {min|number}부터 {max|number}까지 돼요.]"
    boolean: "{field|particle:을/를} 켤까요?"
    other: "{name}의 {field|particle:은/는} 무엇으로 할까요?"
  field_missing: "{name}에는 {field|particle:이/가} 필요해요. 함께 다시 말씀해 주세요."
  field_unfit: "그건 {name}의 {field|particle:으로/로} 쓸 수 없어요."
  field_out_of_range:
    - "{name}의 {field|particle:은/는} {min|number}부터 {max|number}까지만 돼요."
    - "{name}의 {field|particle:은/는} {min|number}부터 돼요."
    - "{name}의 {field|particle:은/는} {max|number}까지만 돼요."
  field_said:
    by: said
    true: "{field} 켜짐"
    false: "{field} 꺼짐"
    other: ["{field} {length|duration}", "{field} {said}"]
  deeds:
    perform.run_with:
      by: values.fields
      0:
        plain: "{|devices|particle:을/를} 실행하"
        past: "{|devices|particle:을/를} 실행했"
        future: "{|devices|particle:을/를} 실행할"
      other:
        plain: "{|devices|particle:을/를} {values.fields|field_said|list|particle:으로/로} 실행하"
        past: "{|devices|particle:을/를} {values.fields|field_said|list|particle:으로/로} 실행했"
        future: "{|devices|particle:을/를} {values.fields|field_said|list|particle:으로/로} 실행할"

examples:
  - say: 물고기 밥 두 번 줘
    skill: scripts.run
  - say: 나 이제 잘게
    skill: scripts.offer
