# What Bridle says of commands. The pieces that these use are in wording.yaml and deeds.yaml.

replies:
  # What happened
  done: "{|deeds_past}어요."
  under_way: "{|deeds_plain}고 있어요."
  jammed: "{|named|particle:이/가} 걸려서 움직이지 않아요."
  not_reached: "{|deeds_plain}도록 했지만 완료됐다는 표시가 없어요. 직접 확인해 주세요."
  dry_run: 모의 실행이라 바뀐 것은 없어요. 실제였다면 [{when|moment} ]{|deeds_past}을 거예요.[ {cause|dry_run_cause}]
  dry_run_cause:
    switch: 실제로 실행하려면 Home Assistant에서 Bridle의 실행 스위치를 켜 주세요.
    standalone_switch: 실제로 실행하려면 bridle execution on 명령을 입력해 주세요.
    policy: 안전 정책에 따라 이 동작은 모의 실행만 해요.
  would_revert: 실제였다면 {when|moment} 원래대로 돌려놓았을 거예요.
  left_out: "{|named|particle:은/는} 그대로 뒀어요. 필요하면 따로 말씀해 주세요."
  unreachable: "{|named}에 연결할 수 없어요."
  failed: "{|named} 제어에 실패했어요."
  outcome_unknown: "{|named}에서 응답이 없어서 실행됐는지 알 수 없어요."
  not_permitted: 그 기기를 제어할 권한이 없어요.
  expired: 시간이 너무 오래 걸려서 실행하지 않았어요. 다시 말씀해 주세요.
  offline: 지금은 Home Assistant에 연결할 수 없어요.
  token_refused: 액세스 토큰이 거부돼서 새 토큰이 필요해요.
  home_too_large: 음성 비서에 노출된 기기가 너무 많아서 동작할 수 없어요. Bridle 패널에서 한도를 확인해 주세요.
  busy: 지금은 처리할 일이 많아요. 잠시 뒤에 다시 말씀해 주세요.
  internal_error: 오류가 생겼어요. 자세한 내용은 Bridle 로그에 있어요.
  storage_failed: 저장하지 못했어요. 디스크가 가득 찼을 수 있어요.
  restart_notice: Bridle이 새 버전의 통합 구성요소를 설치했습니다. <a href="/config/system">Home Assistant를 다시 시작</a>해 주세요. 처음이라면 이어서 <a href="/config/integrations">기기 및 서비스</a>에서 Bridle을 추가하세요.
  dry_run_memory: 모의 실행이라 아무것도 저장하거나 삭제하지 않았어요.

  # Questions that Bridle asks
  confirm: 정말 {|deeds_future}까요?
  did_you_mean_this: "“{sentence}”, 이런 뜻인가요?"
  did_you_mean: "{|deeds_future}까요?"
  usual_answer: "앞으로 {phrase|quoted|particle:은/는} 이 기기로 기억할게요. {|deeds_future}까요?"
  which: "{options|told_apart|which_option|list:4} 중에 어느 것인가요?"
  which_option: "[{place} ]{name}"
  which_room: 어느 방인가요?
  taught_before:
    by: lesson.type
    alias:
      - "지금까지 {lesson.phrase|quoted|particle:은/는} {name|particle:을/를} 뜻했어요."
      - "지금까지 {lesson.phrase|quoted|particle:은/는} 다른 기기를 뜻했어요."
    other: "지금까지 {lesson.phrase|quoted|particle:은/는} {lesson.amount|amount|particle:을/를} 뜻했어요."
  confirm_lesson:
    by: lesson.type
    phrase: "{lesson.phrase|quoted|particle:이라/라}는 말을 기억해 둘까요?"
    alias:
      - "{lesson.phrase|quoted|particle:을/를} {name|particle:으로/로} 기억할까요?"
      - "{lesson.phrase|quoted|particle:을/를} 그 기기로 기억할까요?"
    other: "{lesson.phrase|quoted|particle:을/를} {lesson.amount|amount|particle:으로/로} 기억할까요?"

  # Dialogue
  cancelled: 네, 취소했어요.
  nothing_pending: 지금은 확인할 일이 없어요.
  confirmation_expired: 확인 시간이 지나서 실행하지 않았어요. 다시 말씀해 주세요.
  nothing_to_undo: 되돌릴 수 있는 동작이 없어요.
  learned: 네, 기억해 둘게요.
  forgotten: "{phrase|quoted|particle:을/를} 기억에서 지웠어요."
  name_taken: "{phrase|quoted|particle:은/는} 이미 다른 뜻으로 쓰고 있어요. 다른 이름을 골라 주세요."
  cannot_teach: 그건 배울 수 없어요. 기기의 별명이나 설정값의 이름은 기억할 수 있어요.

  # What was not understood
  empty_input: 아무 말도 듣지 못했어요.
  too_long: 문장이 너무 길어요. {maxWords}자 이내로 말씀해 주세요.
  not_speech: 말로 한 요청 같지 않아서 실행하지 않았어요.
  not_understood: 죄송해요, 이해하지 못했어요. 저는 기기를 제어하고 집에 관한 질문에 답할 수 있어요.
  unplaced_words: "{words|quoted} 부분을 이해하지 못해서 실행하지 않았어요."
  no_target: 어느 기기인지 모르겠어요. 기기 이름과 함께 다시 말씀해 주세요.
  negated: 네, 그대로 둘게요.
  not_a_request: 요청이 아닌 것 같아서 아무것도 바꾸지 않았어요.
  condition_not_met: 지금은 조건에 맞지 않아서 실행하지 않았어요.

  # What the home lacks
  not_found: "{name|particle:을/를} 찾지 못했어요."
  none_there:
    - "[{place}에서 ]{kind|kind|particle:을/를} 찾지 못했어요."
    - "[{place}에서 ]기기를 찾지 못했어요."
  unsupported: "{wish|wish:future} 수 없어요. 기기가 지원하지 않는 기능이에요."
  out_of_range: "{name} {quantity|quantity|particle:은/는} {min|amount}부터 {max|amount}까지만 맞출 수 있어요."
  level_out_of_range: "{name|particle:은/는} {levels}단까지만 있어요."
  no_such_option: "{name}에는 그런 {choice|choice|particle:이/가} 없어요. {options|running|option|either:8} 중에서 고를 수 있어요."
  needs_mode: "{name|particle:은/는} 모드를 정해야 해요. {options|running|option|either:8} 모드로 바꿔 달라고 말씀해 주세요."
  no_current_value: "{name}의 현재 설정을 알 수 없어요. 원하는 값을 말씀해 주세요."
  item_not_found: "{name}에서 {item|particle:을/를} 찾지 못했어요."

  # The safety policy
  denied: 안전 정책 때문에 {|deeds_future} 수 없어요.
  several_risky: 확인이 필요한 동작이 여러 개라서 실행하지 않았어요. 하나씩 말씀해 주세요.
  risky_guess: 제대로 들었는지 확실하지 않은데, 짐작으로 움직일 수 없는 기기예요. 정확한 이름과 동작을 말씀해 주세요.
  risky_other_language: 확인이 필요한 동작인데, 이 언어로는 아직 확인을 받을 수 없어서 실행하지 않았어요.
  policy_fixed: 안전 정책은 음성으로 바꿀 수 없어요.
  policy_broken: 정책 파일에 오류가 있어서 고치기 전에는 실행할 수 없어요. Bridle 패널에서 확인해 주세요.
  rate_limited: 짧은 시간에 명령이 너무 많았어요. 잠시 기다려 주세요.
  too_many_devices: 기기가 너무 많아요. 한 번에 {limit}개까지만 제어할 수 있어요.
  conflict: "{name}에 대한 요청이 서로 맞지 않아서 실행하지 않았어요."

  # Schedules
  cannot_schedule: 그 자리에서 확인해야 하는 동작이라 예약할 수 없어요.
  cannot_revert: 나중에 되돌릴 수 없는 동작이라 실행하지 않았어요.
  bad_time: 이미 지났거나 너무 먼 시간이에요.
  too_many_schedules: 예약은 {limit}개까지만 할 수 있어요. 먼저 하나를 취소해 주세요.
  schedules: 예약이 {schedules|count}개 있어요. {schedules|first:8|one_schedule|join}
  schedules_cancelled: 예약 {count}개를 취소했어요.
  no_schedules: 예약된 것이 없어요.
  not_scheduled: 그 기기에는 예약된 것이 없어요.
  which_schedule: 예약이 여러 개 있어요. 취소할 기기를 말하거나 모두 취소해 달라고 말씀해 주세요.
  schedule_dropped: 예약한 시간을 놓쳐서 {|deeds_plain}지 않았어요.

  # The language model
  model_unavailable: 이해하지 못했고, 지금은 언어 모델도 쓸 수 없어요. 더 간단하게 말씀해 주세요.
  model_failed: 무슨 뜻인지 파악하지 못했어요. 더 간단하게 말씀해 주세요.
