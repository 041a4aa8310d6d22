# A phrase of the household's own that runs commands. en/routines.yaml explains the slots.

parts:
  plain_verbs: 켜는 {as=켜} | 끄는 {as=꺼}
  routine_alone: "[내] {routine} [루틴]"
  routine_run: |
    {routine} [이야|야]
    {routine} [루틴] (실행|시작) [해] [줘|주세요]
  routine_says: (이라고|라고|하고) (하면|말하면|얘기하면|할 때[마다]|말할 때[마다])
  routine_new: 루틴 [을] [하나] (만들어|추가해|등록해) [줘|주세요]

sentences:
  routines.make: |
    [앞으로] [내가|제가] {phrase} <routine_says> [,] {command}
    [{phrase} [이라는|라는]] <routine_new>
    {phrase} [이라는|라는] <routine_new> [,] {command}
  routines.delete: |
    {routine} [루틴] [을|를|은] (삭제|취소|지워|없애) [해] [줘|주세요]
    [모든] 루틴 [을] (다|전부|모두) (삭제|지워|없애) [해] [줘|주세요] {all=true}
  routines.list: |
    [내] 루틴 [목록] [이|은|을] (뭐 [가] 있어 [요]|뭐야|(알려|보여|말해) [줘|주세요])
    (무슨|어떤) 루틴 [이] 있어 [요]
  routines.describe: "{routine} 루틴 [은|이] (뭐야|뭐 해|뭐 하는 거야)"

replies:
  routine_needs_phrase: 뭐라고 말하면 실행할까요?
  routine_needs_command: “{phrase}” 루틴으로 무엇을 할까요?
  routine_phrase_taken: “{phrase}”에는 이미 다른 뜻이 있어요. 다른 말을 골라 주세요.
  routine_unfit: 루틴은 말씀하실 때 실행돼서 반복으로 설정할 수 없어요.
  routines: "루틴이 {phrases|count}개 있어요: {phrases|list:10}."
  no_routines: 루틴이 없어요.
  no_such_routine: 그런 루틴은 없어요.
  routine_does: “{phrase}” 하고 말씀하시면 {|deeds_future} 거예요.
  routines_delete: 루틴 {count}개를 모두 삭제할까요?
  routines_deleted: "{phrases|list:10} 루틴을 삭제했어요."

examples:
  - { say: 공부 시간이라고 하면 스탠드 켜 줘, skill: routines.make }
  - { say: 루틴 뭐 있어, skill: routines.list }
