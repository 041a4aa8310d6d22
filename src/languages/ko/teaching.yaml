# New names and settings that the household teaches, and taking back the last command.

parts:
  teach_lead: 앞으로[는] | 이제부터[는] | 지금부터 | 이제
  teach_do: "[해 | 하] [라 | 자 | 세요] [요]"
  teach_call: (불러 | 부를게 | 부를래 | 부르자 | 부를 거야 | 부르겠습니다) [요]
  teach_is: "{phrase} (은 | 는 | [이]라고 하면 | [이]란)"
  teach_means: "[이](라는 | 란) (뜻 | 의미 | 말) [이야 | 야 | 이에요 | 입니다]"
  undo: |
    [아니[야 | 다] | 아냐] [{target}] [다시] <undo_request> <teach_do>
    (방금 | 아까) [한] (거 | 것 | 명령) 취소 <teach_do>
  undo_request: |
    (원래 | 아까 | 이전 | 전) [설정 | 상태 | 밝기 | 온도] (대로 | 처럼 | [으]로) [다시] [되돌려 | 돌려 | 복구 | 복원 | 바꿔]
    되돌려 | 되돌리기 | 원상 복구 | 실행 취소

sentences:
  teaching.alias: |
    [<teach_lead>] {target} (이름 | 별명 | 별칭) [을 | 은] {phrase} ([이]라고 | [으]로) (바꿔 | 해 | 지어 | 정해 | 설정 | 저장 | 등록 | 붙여) <teach_do>
    [<teach_lead>] {target} (을 | 를 | 은 | 는) [<teach_lead>] {phrase} ([이]라[고] | [으]로) (<teach_call> | 할게 | 하자)
    [<teach_lead>] {target} {phrase} [이]라고 <teach_call>
    [<teach_lead>] <teach_is> {target} <teach_means>
  teaching.preference: |
    [<teach_lead>] <teach_is> {setting} <teach_means>
    [기억해] [<teach_lead>] <teach_is> {setting} [[이]라고 | [으]로 | [이]야 | [이]니까] (기억 | 저장) <teach_do>
    (기억해 [<teach_lead>] | <teach_lead>) <teach_is> {setting} ([이]야 | 이에요 | 예요 | 입니다)
  teaching.forget: |
    {phrase} [[이]라는] [이름 | 별명] [은 | 는 | 을 | 를] (잊어 | 지워 | 삭제) <teach_do>

examples:
  - { say: 앞으로 스탠드를 달님이라고 불러, skill: teaching.alias }
  - { say: 앞으로 독서 모드는 70퍼센트야, skill: teaching.preference }
