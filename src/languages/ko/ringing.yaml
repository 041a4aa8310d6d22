# What timers, alarms and reminders share. The English file explains each key.

parts:
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"
  # The endings of a request.
  ring_do: "[해 | 하 | 시켜] [놔 | 놓아 | 둬 | 봐 | 버려] [주] [라 | 자 | 세요] [요]"
  ring_wanting: |
    <ring_set> | 해 | 하 | 시켜 | 놓 | 주 | 에 | 에는 | 로 | 으로 | 의 | 짜리 | 간 | 동안 | 용 | 하나 | 한 개 | 더 | 또 | 새 | 새로 | 다시 | 도 | 반복 | 반복으로
    울리게 | 울리도록 | 울려 | 필요해 | 정각 | 시간 | 나
  ring_set: 맞춰 | 맞추 | 맞혀 | 마춰 | 설정 | 세팅 | 셋팅 | 시작 | 켜 | 걸어 | 만들어 | 추가 | 등록 | 예약 | 잡아 | 돌려 | 재 | 실행 | 작동 | 넣어 | 생성 | 해 | 부탁
  ring_idling: |
    그 | 저 | 의 | 에 | 로 | 으로 | 거 | 건 | 아까 | 방금 | 현재 | 짜리 | 맞춘 | 맞춰 (둔 | 놓은 | 논 | 진) | 설정 (한 | 된 | 해 둔 | 해 놓은) | (등록 | 예약) (한 | 된) | 해 (둔 | 놓은) | 울리는 | 돌아가는 | (진행 | 실행) 중인
  ring_asking: |
    <ring_idling> | <ring_question> | 시간 | 분 | 초 | 시 | 개 | 남 (았 | 아 | 은) | 맞춰 [져] | 맞췄 | 설정 | 돼 | 되어 | 됐 | 했 | 놨 | 뒀 | 끝나 | 끝났 | 울려 | 울리 | 돌아가고 | 켜져 | 까지 | 아직 | 내가
    해 | 니 | 지 | 냐 | 나 | 나요 | 는지 | 인지 | 야 | 예요 | 에요 | 습니까 | 더라 | ?
  ring_question: |
    얼마 | 얼마나 | 몇 | 언제 | 뭐 | 뭐뭐 | 무슨 | 어떤 | 어떻게 | 있 (어 | 니 | 나 | 냐 | 지 | 는지 | 습니까) | 알려 | 확인 | 보여 | 말해 | 읽어 | 목록 | 상태 | 남은 시간 | 끝났 (어 | 니 | 나) | 맞췄 (어 | 니 | 나)
  ring_delete: (취소 | 삭제 | 지워 | 없애 | 해제 | 제거 | 빼) <ring_do>
  ring_stop: (꺼 | 끄 | 멈춰 | 중지 | 정지 | 종료 | 그만 | 끝내 | 중단 | 스톱) <ring_do>
  ring_unwanted: 필요 없어 [요] | 안 해도 돼 [요]
  ring_every: (모든 | 모두 | 전부 [다] | 전체 | [둘 | 싹] 다) {all=true}
  ring_position: (첫 번째 | 다음) {position=1} | 두 번째 {position=2} | 세 번째 {position=3} | 마지막 {position=-1}
  ring_where: "{place} (에 | 에서)"
  ring_called: 이름은 {name} [으로 | 로]
  ring_reserved: 취소 | 삭제 | 지워 | 꺼 | 끄고 | 켜 | 멈춰 | 정지 | 중지 | 연장 | 추가 | 변경 | 타이머 | 알람 | 알림 | 리마인더 | 맞춰 | 설정 | 남았 | 말고

replies:
  ring_when:
    - "{event}"
    - "{every|duration}마다, 다음은 {when|ring_day} {when|clock}"
    - "{repeats|ring_repeats} {when|clock}"
    - "{delay|duration} 뒤"
    - "{when|ring_day} {when|clock}"
  ring_day: { by: day, 0: 오늘, 1: 내일, 2: 모레, 3|4|5|6: "{weekday|weekday}", other: "{day}일 뒤 {weekday|weekday}" }
  ring_repeats: { by: pattern, daily: 매일, weekdays: 평일마다, weekends: 주말마다, days: "매주 {days|weekdays|list}" }
  ring_unusable_time: 이미 지났거나 너무 먼 시간이에요.
  ring_too_many: "{kind|ring_kind|particle:은/는} {limit}개까지만 둘 수 있어요. 먼저 하나를 취소해 주세요."
  ring_kind: { timer: 타이머, alarm: 알람, reminder: 리마인더 }
  ring_by_notification: 시간이 되면 알림을 보낼게요.
  ring_outdated: Home Assistant를 다시 시작해 Bridle 업데이트를 마칠 때까지는 기기에 표시되지 않고, 알림으로만 올 수도 있어요.
  ring_stop_there: 아직 울리고 있다면 그 기기에서 직접 꺼야 해요.
  ring_stopped: "{kind|ring_kind|particle:을/를} 껐어요."
  ring_due:
    by: kind
    timer: ["{name} 타이머가 끝났어요.", "{length|exactly} 타이머가 끝났어요."]
    alarm: "{when|clock} [{name} ]알람이에요."
    reminder: { by: name, "*라고|*다고|*자고": "{name} 하셨어요.", other: "알려 드려요. {name}." }
  ring_title: ["{name}", "{kind|ring_kind}"]
  ring_missed: "{when.weekday|weekday} {when|clock} {kind|ring_kind|particle:을/를} 제때 울리지 못했어요[: {name}]."
  ring_unanswered: "{when.weekday|weekday} {when|clock} 알람이 울렸지만 아무도 끄지 않았어요."
  ring_dry_run: "실행이 꺼져 있어서 울리지 않았어요: {message}"
