# Reminders. The parts that begin with ring_ are in ringing.yaml.

parts:
  reminder_speaker: 나 | 저 | 우리 | 모두
  reminder: 리마인더 | 리마인드 | 알림
  reminder_me: "[나 | 저 | 우리] (한테 | 에게) | {place} (한테 | 에게)"
  reminder_words: "{words} (라고 {form=order} | 다고 {form=fact} | 자고 {form=plan} | 는 (거 | 것 | 걸) {form=deed} [잊지 않게 | 까먹지 않게])"
  reminder_binding: 부터 | 까지
  reminder_first_word: 약
  reminder_tell: (알려 | 말해 | 얘기해 | 일러) <ring_do>
  reminder_set: (<reminder> | 상기 | 잊지 않게 [알려]) <ring_want>
  reminder_meant: "[<ring_every>] <ring_idle> [<ring_position>] [{time} <ring_idle>] [{words} [라는 | 는]] <reminder> <ring_idle> [<ring_every>]"

  answer.reminders.when: <ring_want> {when} <ring_want>
  answer.reminders.words: "[{time}] (<reminder_words> | {words}) [<reminder_tell>]"
  answer.reminders.name: (<ring_position> | {time} | {name}) [거 | <reminder>] | <ring_every>

sentences:
  reminders.set: |
    [<reminder_me>] {time} [에] [<reminder_me>] <reminder_words> [<reminder_me>] <reminder_tell> {implied=true}
    <reminder_words> {time} [에] [<reminder_me>] <reminder_tell> {implied=true}
    {event} (면 | 으면 | 거든) <reminder_words> (<reminder_tell> | <reminder_set>)
    {time} [에] {words} 기 {form=task} <reminder_tell>
    (나 | 저) (한테 | 에게) <reminder_words> <reminder_tell>
    [<reminder_me>] [{time} [에]] [<reminder_me>] <reminder_words> [{time} [에]] (<reminder_set> | 알람 <ring_want>)
    [<reminder_me>] {time} [에] {words} [을 | 를] <reminder_set>
    {words} [을 | 를] ({time} <reminder_set> | <reminder> <ring_want> {when} <ring_want> | (리마인더 | 리마인드) <ring_want> <ring_set> <ring_want>)
    [{time} [에]] <reminder> <ring_want> <ring_set> <ring_want>
  reminders.cancel: |
    <reminder_meant> (<ring_delete> | <ring_unwanted>)
    <reminder_meant> <ring_stop> {implied=true}
    {words} (라고 | 다고) (안 알려 줘도 돼 | 알려 주지 마)
  reminders.move: (<reminder_meant> | [아니] {implied=true}) {when} [으로 | 로] (바꿔 | 변경 | 옮겨 | 미뤄) <ring_do>
  reminders.list: |
    <ring_ask> [{time} <ring_ask>] [{name}] <reminder> <ring_ask> <ring_question> <ring_ask>
    <ring_ask> [{time}] <ring_question> <ring_ask> <reminder> <ring_ask>

replies:
  reminder_words:
    {
      by: form,
      order: "{words}라고",
      fact: "{words}다고",
      plan: "{words}자고",
      task: "{words}기",
      deed: "{words}는 것",
      other: "{words}",
    }
  reminder_said: "{|ring_when}[ {place}] {name}"
  reminder_set: ["{event} {name} 알려 드릴게요.", "{|ring_when}에 [{place}에서 ]{name} 알려 드릴게요."]
  reminder_when: 언제 알려 드릴까요?
  reminder_what_time: 몇 시에 알려 드릴까요?
  reminder_needs_time: 그때가 언제인지 알 수 없어요. 몇 시에 알려 드릴까요?
  reminder_what: 무엇을 알려 드릴까요?
  reminder_which: "어느 것이요? {reminders|reminder_said|list:4}."
  no_reminders: 등록된 리마인더가 없어요.
  no_such_reminder: 그런 리마인더는 없어요.
  reminders_listed: "리마인더가 {reminders|count}개 있어요: {reminders|reminder_said|list:5}."
  reminders_cancelled:
    {
      by: reminders,
      one: "리마인더를 취소했어요: {reminders|reminder_said|list}.",
      other: "리마인더 {reminders|count}개를 취소했어요.",
    }

examples:
  - {
      say: 내일 오후 세 시에 빨래 널라고 알려 줘,
      skill: reminders.set,
      reply: 내일 오후 3시에 빨래 널라고 알려 드릴게요.,
    }
  - { say: 30분 뒤에 불 끄라고 말해 줘, skill: reminders.set, calls: [] }
  - { say: [화분 물 주기 리마인더 설정해 줘, 저녁 일곱 시], skill: reminders.set }
  - { say: [7시에 회의 알림 설정해 줘, 리마인더 뭐 있어], skill: reminders.list }
  - { say: [7시에 회의 알림 설정해 줘, 회의 알림 8시로 바꿔 줘], skill: reminders.move }
  - { say: [7시에 회의 알림 설정해 줘, 회의 알림 취소해 줘], skill: reminders.cancel }
