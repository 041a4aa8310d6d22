# Announcements. The English file says what the slots are.

parts:
  announce_verb: (방송 | 안내 방송 | 공지) <music_do>
  announce_tell: (전해 | 전달 | 말해 | 알려 | 얘기) <music_do>
  announce_to: "{audience} (에 | 에다 | 한테 | 에게 | 께 | 에 있는 사람한테)"
  # It ends a quotation. The 다 or 라 before it stays in the message.
  announce_that: 이라고 | 고
  announce_everyone: 모두 | 다 | 다들 | [온] 가족 [들] | 식구들 | 온 집안 | 집 전체 | 전체 | 모든 방
  announce_children: 애들 | 아이들 | 아이
  announce_childrens_room: 아이 방 | 애들 방 | 아기 방 | 놀이방
  announce_no_message: 뭐라 | 뭐
  announce_unfinished: 있
  announce_meal: 밥 먹으라
  answer.announcements.message: "{message} [<announce_that> [해 | <announce_verb>]]"

sentences:
  announcements.announce: |
    [{when}] [<announce_to>] {message} <announce_that> [<announce_to>] <announce_verb>
    [<announce_to>] <announce_verb> [, {message}]
    <announce_to> {message} <announce_that> (<announce_tell> | 해 <music_do>)
    다들 {message} <announce_that> (<announce_tell> | 해 <music_do>)
    {message} <announce_that> <announce_to> <announce_tell>

replies:
  announce_what: 뭐라고 방송할까요?
  no_satellites: 방송할 음성 비서를 찾지 못했어요. Assist에 노출해 주세요.
  no_other_satellites: 방송할 다른 음성 비서가 없어요.
  no_room_of: "{name}의 방이 어디인지 몰라요. 방 이름을 말하거나 모두에게 전해 달라고 해 주세요."
  kinds:
    satellite: 음성 비서
  deeds:
    perform.announce:
      plain: "{|devices}에 ‘{values.message}’ 방송을 하"
      past: "{|devices}에 ‘{values.message}’ 방송을 했"
      future: "{|devices}에 ‘{values.message}’ 방송을 할"
  wishes:
    perform.announce: "{|named|particle:으로/로} 방송할"

examples:
  - say: 밥 다 됐다고 방송해 줘
    skill: announcements.announce
  - say: 안방에 불 끄라고 전해 줘
    skill: announcements.announce
    calls: [announce assist_satellite.bedroom message=불 끄라]
