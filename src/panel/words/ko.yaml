# The panel's and the card's words, under the keys of en.ts and en-decisions.ts. {1} and {2} are a function's arguments.

name: 한국어
outcomes:
  done: 완료
  answered: 답변함
  clarify: 되물음
  confirm: 확인 요청
  scheduled: 예약됨
  dry_run: 모의 실행
  refused: 거부됨
  failed: 실패
sources:
  rules: 규칙
  memory: 기억
  recogniser: Home Assistant
  model: 모델
  fallback: 대체 에이전트, 검증 안 됨
  schedule: 예약
stages:
  guard: 입력 검사
  rules: 규칙 해석
  memory: 기억
  recogniser: Home Assistant 인식기
  context: 문맥 구성
  model: 모델
  governor: 출력 제어
  schema: 형식 검증
  grounding: 발화 대조
  question: 질문
  evidence: 근거
  fallback: 대체 에이전트
  normaliser: 정규화
  registry: 기기 목록
  gate: 정책 검사
  planner: 실행 계획
  executor: 실행기
  agent: 에이전트
card:
  name: Bridle 요청
  description: 최근 음성 요청과 Bridle의 결정을 실시간으로 보여 줍니다. 관리자 전용입니다.
  empty: 아직 요청이 없습니다. 추적이 켜져 있으면 말한 요청이 여기에 나타납니다.
  adminsOnly: Bridle의 요청은 관리자만 볼 수 있습니다.
  unreachable: Bridle 통합구성요소가 응답하지 않습니다. 다시 시도하는 중…
  loading: 불러오는 중…
  open: Bridle 열기
  unanswered: Bridle이 답하지 못한 요청
  rules:
    owner: 내 규칙
    default: 기본 정책
    gate: 안전 제한
  repairs: 수리 열기
  warnings:
    not_connected: Bridle이 실행 중이 아니거나 Home Assistant에 연결하지 못합니다. 음성 명령에 답하지 못합니다.
    not_answering: Bridle이 응답하지 않습니다. 다시 시작하세요.
    token_revoked: Bridle의 액세스 토큰이 취소되었습니다. 음성 명령에 답하지 못합니다.
    not_loaded: Bridle 통합구성요소가 실행 중이 아닙니다.
    agent_disabled: Bridle의 대화 에이전트가 비활성화되어 음성 어시스턴트가 쓸 수 없습니다.
    other_agent: 기본 음성 어시스턴트가 Bridle을 쓰지 않아 명령이 정책을 거치지 않습니다.
    prefer_local_intents: 명령을 로컬에서 우선 처리하는 옵션이 켜져 있어 일부 명령이 정책을 거치지 않습니다.
  title: 제목
  limit: 표시할 요청 수
tabs:
  setup: 설정
  try: 시험
  traces: 추적
  devices: 기기
  memory: 기억
  health: 상태
  misses: 놓친 말
language: 언어
demo: 데모 집
loading: 불러오는 중…
working: 처리 중…
retry: 다시 시도
cancel: 취소
delete: 삭제
more: 더 보기
noRoom: 방 없음
token:
  title: 로그인
  help: Bridle의 API 토큰을 입력하세요. 이 탭을 닫을 때까지만 보관됩니다.
  where: 토큰은 Bridle 데이터 폴더(기본값 ~/.local/share/bridle)의 api-token 파일에 있고, 시작할 때마다 로그에 전체 경로가 나옵니다. BRIDLE_API_TOKEN을 설정했다면 그 값을 입력하세요.
  label: API 토큰
  wrong: 토큰이 올바르지 않습니다.
errors:
  unreachable: Bridle이 응답하지 않습니다. 실행 중인지 확인하세요.
  not_admin: 이 패널은 관리자만 사용할 수 있습니다.
  token_required: API 토큰이 없거나 올바르지 않습니다. 페이지를 새로 고쳐 다시 입력하세요.
  unavailable: 지금은 처리할 수 없습니다.
  not_found: 더 이상 존재하지 않습니다.
  conflict: 그사이 다른 곳에서 변경되었습니다.
  rejected: 받아들여지지 않았습니다.
  bad_request: 받아들여지지 않았습니다.
  too_large: 내용이 너무 깁니다.
  busy: Bridle이 바쁩니다. 잠시 후 다시 시도하세요.
  internal_error: 문제가 발생했습니다.
levels:
  allow: 허용
  confirm: 먼저 확인
  dry_run: 모의 실행
  deny: 거부
actions:
  turn_on: 켜기
  turn_off: 끄기
  open: 열기
  close: 닫기
  stop: 정지
  lock: 잠그기
  unlock: 잠금 해제
  play: 재생
  pause: 일시 정지
  next: 다음
  previous: 이전
  mute: 음소거
  unmute: 음소거 해제
  start: 시작
  dock: 충전대 복귀
  run: 실행
  disarm: 경비 해제
  set: 설정
  brightness: 밝기
  color_temperature: 색온도
  position: 위치
  speed: 속도
  temperature: 온도
  humidity: 습도
  volume: 음량
  value: 값
  color: 색상
  mode: 모드
  fan_mode: 풍량
  preset: 프리셋
  source: 입력
  option: 옵션
  arm: 경비 설정
  add_item: 항목 추가
  complete_item: 항목 완료
  remove_item: 항목 삭제
  tilt: 기울기
  swing: 회전
  direction: 방향
  effect: 효과
  shuffle: 무작위 재생
  repeat: 반복
  announce: 안내 방송
  add_event: 일정 추가
  reset: 초기화
  flash: 깜박이기
  play_media: 찾아서 재생
  seek: 위치 이동
  join: 그룹에 넣기
  unjoin: 그룹에서 빼기
  channel: 채널
  run_with: 값을 넣어 실행
  set_time: 시각 설정
  start_for: 시간을 정해 시작
  clean_area: 방 청소
states:
  on: 켜짐
  off: 꺼짐
  open: 열림
  closed: 닫힘
  opening: 여는 중
  closing: 닫는 중
  locked: 잠김
  unlocked: 잠금 해제됨
  playing: 재생 중
  paused: 일시 정지됨
  idle: 대기
  docked: 충전대
  cleaning: 청소 중
  cool: 냉방
  heat: 난방
  disarmed: 경비 해제됨
  armed_home: 재실 경비
  armed_away: 외출 경비
  home: 재실
  not_home: 외출
  unavailable: 사용 불가
  unknown: 알 수 없음
  fan_only: 송풍
  dry: 제습
  auto: 자동
  heat_cool: 냉난방
  eco: 절전
  low: 약
  medium: 중
  high: 강
  locking: 잠그는 중
  unlocking: 잠금 해제 중
  jammed: 걸림
  standby: 대기 모드
  returning: 복귀 중
  mowing: 잔디 깎는 중
  error: 오류
  armed_night: 야간 경비
  armed_vacation: 휴가 경비
  triggered: 경보 발생
  sunny: 맑음
  clear_night: 맑은 밤
  partlycloudy: 구름 조금
  cloudy: 흐림
  rainy: 비
  snowy: 눈
ownerRule: 내 규칙 ‘{1}’
rules:
  default:allow: 제한하는 규칙이 없습니다
  default:unlock: 잠금 해제는 먼저 확인합니다
  default:open-door: 문, 대문, 차고를 열 때는 먼저 확인합니다
  default:open-garage-shutter: 차고 셔터를 열 때는 먼저 확인합니다
  default:camera-off: 카메라를 끌 때는 먼저 확인합니다
  default:sound-siren: 사이렌을 울릴 때는 먼저 확인합니다
  default:risky-name-on: 이름이 문, 잠금장치, 경보, 가스 또는 오븐을 가리킵니다
  default:risky-name-off: 이름이 잠금장치, 경보 또는 카메라를 가리킵니다
  default:risky-name-run: 이름이 문, 잠금장치, 경보, 가스 또는 오븐을 가리킵니다
  default:risky-name-open: 이름이 문, 잠금장치, 경보, 가스 또는 오븐을 가리킵니다
  default:disarm: 음성으로는 경비를 해제하지 않습니다
  default:open-gas-valve: 음성으로는 가스 밸브를 열지 않습니다
  default:detector-off: 음성으로는 화재·가스 경보기를 끄지 않습니다
  gate:policy-broken: 정책 파일에 오류가 있어 모두 거부합니다
  gate:devices-per-sentence: 한 문장에 기기가 너무 많습니다
  gate:several-risky: 한 문장에 위험한 동작이 여러 개 있습니다
  gate:unattended: 그때 확인해 줄 사람이 없습니다
  gate:offline: Home Assistant 연결이 끊겨 위험한 동작은 하지 않습니다
  gate:per-speaker: 한 사람의 명령이 너무 잦습니다
  gate:per-device: 한 기기에 대한 명령이 너무 잦습니다
  gate:not-exposed: Assist에 노출되지 않았습니다
  gate:unlisted-service: 기기 정의에 없는 서비스입니다
  gate:unlisted-intent: 허용 목록에 없는 인텐트입니다
setup:
  ready: 모두 준비되었습니다.
  left: 확인이 필요한 항목이 {1}개 있습니다.
  demo: 데모 집입니다. 기기는 모두 가상이며 Home Assistant가 필요 없습니다.
  waiting: 위 단계가 끝나기를 기다리는 중입니다.
  open: 설정 열기
  stale: Bridle이 응답을 멈추기 전의 점검 결과라서 지금은 다를 수 있습니다.
  outOfDate: 지난 결과
  notInCharge: Assist에 하는 말을 Bridle이 모두 처리하고 있지 않습니다.
  openSetUp: 설정 단계 보기
  fixes:
    add_integration: 통합구성요소 추가
    switch_assistant: 기본 어시스턴트에서 Bridle 사용
    create_assistant: 별도의 Bridle 어시스턴트를 기본으로
    stop_local: 로컬 우선 처리 끄기
    enable_agent: 에이전트 활성화
    turn_on: 실행 스위치 켜기
  prompt:
    title: 음성 인식용 이름
    help: Whisper가 방이나 기기 이름을 잘못 들으면 이 글을 Whisper의 ‘Initial prompt’ 설정에 넣고 다시 시작해 보세요. 이름을 바꾼 뒤에는 다시 복사하세요.
    copy: 복사
    copied: 복사됨
  statuses:
    ok: 준비됨
    warning: 확인 필요
    fault: 작동 안 함
  steps:
    home_assistant: Home Assistant
    bridge: 브리지
    pipeline: 음성 어시스턴트
    exposure: 노출된 기기
    model: 모델
    execution: 실행 스위치
    devices: 직접 연결 기기
    mqtt: MQTT
    matter: Matter
    miot: MIoT
    installation: 브리지 설치
    policy: 정책
    memory: 여유 메모리
    storage: 저장소
    traces: 추적
    scripts: 스크립트와 인텐트
    repairs: 브리지 구성 기능
    fallback: 대체 에이전트
  checks:
    pipeline:disabled:
      - Bridle의 대화 에이전트가 비활성화되어 있습니다.
      - ‘설정 > 기기 및 서비스 > Bridle’에서 활성화하세요.
    pipeline:other:
      - 기본 음성 어시스턴트가 Bridle을 쓰지 않아 명령이 정책을 거치지 않습니다.
      - ‘설정 > 음성 어시스턴트’에서 대화 에이전트로 Bridle을 선택하세요.
    pipeline:unread:
      - 브리지가 음성 어시스턴트를 읽지 못합니다.
      - ‘설정 > 음성 어시스턴트’에서 Bridle을 선택하고 로컬 우선 처리 옵션을 끄세요.
    model:absent:
      - 모델 서버를 찾지 못해 규칙만 사용합니다.
      - 모델을 쓰려면 Bridle Model이나 Ollama를 시작하거나 model_url 옵션을 설정하세요. 규칙만 쓰려면 use_model 옵션을 끄세요.
    fallback:ok:
      - Bridle이 답하지 못하는 말은 대체 에이전트에 넘깁니다. 그 답변은 검증되지 않습니다.
    fallback:warning:
      - 대체 에이전트를 쓰지 않고 있습니다.
      - fallback_agent 옵션에 Home Assistant를 제어할 수 없는 대화 에이전트를 지정하세요.
    scripts:warning:
      - Bridle이 끝까지 읽지 못하는 스크립트가 있습니다.
      - 잠금 해제, 열기, 경비 해제를 할 수 있다면 정책에 규칙을 추가하세요.
    repairs:warning:
      - 브리지의 일부 기능이 작동하지 않습니다.
      - ‘설정 > 시스템 > 수리’를 확인하세요.
    home_assistant:ok:
      - Home Assistant에 연결되었습니다.
    home_assistant:fault:
      - Home Assistant에 연결할 수 없습니다.
      - 실행 중인지 확인하세요. 단독 실행이라면 ha_url과 관리자의 ha_token을 확인하세요.
    bridge:ok:
      - 브리지가 연결되었습니다.
    bridge:warning:
      - 브리지 버전이 다르거나 아직 연결되지 않았습니다.
      - Home Assistant를 다시 시작하세요. 단독 실행이라면 먼저 bridle install-bridge를 실행하세요.
    bridge:fault:
      - Bridle 통합구성요소를 아직 쓸 수 없습니다.
      - Home Assistant를 다시 시작한 뒤 ‘설정 > 기기 및 서비스’에서 Bridle을 추가하세요. Bridle은 한 번에 하나만 연결됩니다.
    pipeline:ok:
      - 음성 어시스턴트가 Bridle을 사용합니다.
    pipeline:warning:
      - 일부 명령이 Bridle의 정책을 거치지 않습니다.
      - ‘설정 > 음성 어시스턴트’에서 명령을 로컬에서 우선 처리하는 옵션을 끄세요.
    pipeline:fault:
      - Bridle을 쓰는 음성 어시스턴트가 없습니다.
      - ‘설정 > 음성 어시스턴트’에서 어시스턴트를 열고 대화 에이전트로 Bridle을 선택하세요.
    exposure:ok:
      - Assist에 노출된 구성요소가 있습니다.
    exposure:warning:
      - Assist에 노출된 구성요소가 없습니다.
      - ‘설정 > 음성 어시스턴트’의 노출 탭에서 Bridle이 쓸 기기를 추가하세요.
    execution:ok:
      - 실행 스위치가 켜져 있습니다.
    execution:warning:
      - 실행 스위치가 꺼져 있어 모든 명령이 모의 실행됩니다.
      - ‘설정 > 기기 및 서비스 > Bridle’에서 실행 스위치를 켜세요.
    execution:standalone:
      - 실행 스위치가 꺼져 있어 모든 명령이 모의 실행됩니다.
      - "실행: bridle execution on"
    model:off:
      - 설정된 모델이 없어 규칙만 사용합니다.
    model:ready:
      - 모델을 불러왔습니다.
    model:connecting:
      - 모델 서버에 연결하는 중입니다. 그동안은 규칙으로 처리합니다.
    model:loading:
      - 모델을 불러오는 중입니다. 그동안은 규칙으로 처리합니다.
    model:pulling:
      - 모델을 내려받는 중입니다. 그동안은 규칙으로 처리합니다.
    model:unloaded:
      - 메모리가 부족해 모델을 내렸습니다.
      - 다른 애드온을 중지하거나, 다른 기기에서 모델을 실행하고 model_url을 설정하세요.
    model:resting:
      - 모델이 계속 실패하거나 시간을 초과합니다.
      - 모델 서버의 로그를 확인하세요.
    model:unavailable:
      - 모델을 쓸 수 없습니다. 규칙은 계속 작동합니다.
      - 모델 서버를 시작하거나 모델 이름, model_url, model_api 옵션을 확인하세요. 규칙만 쓰려면 use_model 옵션을 끄세요.
    memory:ok:
      - 메모리가 충분합니다.
    memory:warning:
      - 메모리가 빠듯합니다.
      - 다른 프로그램을 중지하세요.
    memory:fault:
      - 메모리가 매우 부족합니다.
      - 다른 애드온을 중지하거나, 다른 기기에서 모델을 실행하고 model_url을 설정하세요.
    policy:ok:
      - 정책이 적용 중입니다.
    policy:warning:
      - 의도와 다르게 작동할 수 있는 규칙이 있습니다.
      - 기기 탭의 ‘정책 편집’에서 고치세요.
    policy:fault:
      - 정책 파일에 오류가 있습니다.
      - 기기 탭의 ‘정책 편집’에서 고치세요.
    storage:ok:
      - 기억과 예약이 저장되어 있습니다.
    installation:warning:
      - 브리지를 설치하지 못했습니다.
      - 위의 원인을 해결한 뒤 Bridle을 다시 시작하세요.
    traces:ok:
      - 추적 저장소에 문제가 없습니다.
    traces:warning:
      - 추적을 기록할 수 없습니다. 명령은 계속 작동합니다.
      - 디스크 공간을 확보하거나 데이터 폴더에 쓰기 권한을 주세요.
try:
  title: 문장 시험하기
  sentence: 문장
  room: 말하는 곳
  anyLanguage: 입력에 따라
  dryRun: 모의 실행
  dryHelp: 기기를 움직이지 않고, 기억하거나 예약하지도 않습니다.
  liveHelp: 기기가 실제로 움직입니다.
  send: 보내기
  yes: 네
  no: 아니요
  restart: 새 대화
  empty: 문장을 보내면 거치는 단계를 하나씩 볼 수 있습니다.
  examples:
    - 불 켜 줘
    - 현관문 열어 줘
    - 어떤 조명이 켜져 있어?
  open: 추적 열기
  ended: 대화는 여기서 끝납니다. 다음 문장부터 새로 시작합니다.
traces:
  search: 문장, 응답, 규칙 검색
  outcome: 결과
  all: 모든 결과
  live: 실시간
  reconnecting: 연결 중…
  empty: 아직 요청이 없습니다. Assist에 말하거나 여기서 문장을 시험해 보세요.
  noMatch: 일치하는 요청이 없습니다.
  off: 추적이 꺼져 있습니다. 요청을 기록하고 단계를 보려면 Bridle 옵션에서 trace_days를 설정하세요.
  choose: 요청을 선택하면 어떻게 결정되었는지 볼 수 있습니다.
  back: 모든 추적
  kept: "{1}일 동안 보관, 현재 {2}."
  inMemory: 데모의 기록은 메모리에만 보관됩니다.
  erase: 모두 지우기
  eraseQuestion: 모든 추적을 지울까요? 되돌릴 수 없습니다.
trace:
  decidedBy: 여기서 결정
  stages: 단계
  cause: 원인
  nothing: 기록 없음
  it: 직전 기기
  anyDevice: 기기 지정 없음
  passed: 통과
  noMatch: 일치 없음
  noCommand: 읽을 수 있는 명령이 아님
  nothingRecalled: 떠올릴 기억 없음
  question: 질문으로 이해함
  about: ‘{1}’에 관한 질문
  evidence:
    states: 현재 상태
    history: 기록
    calendar: 캘린더
    list: 목록
    clock: 시계
    forecast: 일기 예보
    past_request: 이전 요청
    arithmetic: 계산
  several: "여러 개가 해당됨: {1}"
  answer: "질문에 대한 답: {1}"
  grounded: 원문이 뒷받침함
  ungrounded: 원문이 뒷받침하지 않음
  invalid: 유효하지 않음
  tokens: 약 {1}토큰
  results:
    done: 수락됨
    refused: 거부됨
    failed: 실패
    unknown: 결과 불명
    dry_run: 보내지 않음
  reached: 새 상태에 도달함
  notReached: 새 상태에 도달하지 못함
  redacted: 이 문장에서 비밀 값을 지웠으므로 재현은 원래와 다른 문장으로 실행됩니다.
  misheard: "발음으로 이해함: ‘{1}’ → ‘{2}’"
mend:
  title: 바로잡기
  alias: 별칭 추가
  phrase: 말한 이름
  device: 의도한 기기
  choose: 선택…
  aliasAdded: "별칭을 추가했습니다: ‘{1}’ → {2}"
  replay: 재현
  replayWith: 다시 결정할 기준
  bases:
    current: 현재 정책과 기억
    recorded: 당시 기록
    live: 현재 설정과 실제 모델
  statuses:
    identical: 모든 단계가 똑같습니다. 아무것도 실행하지 않았습니다.
    same_decision: 과정은 다르지만 결정은 같습니다. 아무것도 실행하지 않았습니다.
    different: 결과가 달라집니다. 아무것도 실행하지 않았습니다.
    skipped: 결정의 근거가 저장되어 있지 않아 재현할 수 없습니다.
  stageStatuses:
    same: 같음
    changed: 바뀜
    added: 이제 거침
    removed: 이제 거치지 않음
  before: 당시
  after: 지금
  save: 평가 사례로 저장
  expected: 올바른 결과
  asRecorded: 당시 결정 그대로
  state: 이후 상태
  saved: "내려받았습니다. 실행 방법: bridle eval {1}"
  unexposed: Assist에 노출한 기기만 목록에 나옵니다.
  replace: 바꾸기
  notInSentence: 이 문장에는 그 말이 없어서 별칭이 영향을 주지 않습니다.
  works: 이제 됩니다. 아무것도 실행하지 않았습니다.
  stillNot: 아직 안 됩니다. 이유는 응답에 있습니다.
  refusals:
    taught: "이미 다른 뜻이 있는 말입니다: {1}"
    name: "이미 쓰이는 이름입니다: {1}. Home Assistant에서 이름을 바꾸거나 다른 말을 고르세요."
    words: Bridle은 이 말을 명령, 방, 숫자 또는 대답으로 읽습니다. 문장의 나머지는 빼고 이름만 입력하세요.
    long: 별칭은 40자까지 쓸 수 있습니다.
    empty: 별칭에는 글자나 숫자가 있어야 합니다.
misses:
  title: 가족이 말했지만 통하지 않은 문장
  help: 최근 요청 {1}건에서, 자주 나온 순서입니다.
  empty: 잘못 알아들은 문장이 없습니다.
  mended: 이제 됨
  command: 해야 할 일
  room: 방
  inHomeAssistant: Home Assistant의 설정, 기기 및 서비스에서 방을 지정하세요.
  otherFix: 다른 방법으로 고치기
  causes:
    alias: ‘{1}’ 이름의 기기가 없습니다.
    default: 여러 기기가 해당되어 Bridle이 되묻습니다.
    room: "방이 지정되지 않았습니다: {1}"
    speaker: 이 말을 들은 기기에 방이 지정되지 않았습니다.
    routine: Bridle이 이 말의 뜻을 모릅니다.
  fixes:
    default: 기본으로 지정
    room: 이 방에 넣기
    routine: 루틴으로 만들기
names:
  title: 문제가 될 이름
  none: 문제가 될 이름이 없습니다.
  roomless: 방이 없는 기기
  roomlessHelp: 방 단위 명령에서 빠집니다. Home Assistant에서 방을 지정하세요.
  unpronounceable: 말하기 어려운 이름
  unpronounceableHelp: 소리 내어 말하기 어렵습니다. 이름을 바꾸거나 별칭을 주세요.
  alike: 발음이 비슷한 이름
  alikeHelp: 음성 인식이 서로 혼동할 수 있습니다. 둘 중 하나의 이름을 바꾸세요.
devices:
  search: 기기와 방 검색
  heldBack: 제한된 기기만
  count: 기기 {1}개
  empty: Bridle이 볼 수 있는 기기가 없습니다. Home Assistant에서 기기를 Assist에 노출하세요.
  noMatch: 일치하는 기기가 없습니다.
  readOnly: 질문만 가능
  aliases: 별칭
  policy: 정책
  member: "포함된 기기: {1}"
  narrowed: "{1} 범위로 제한"
  sometimes: "일부 사용자나 시간대: {2|범위 제한} (‘{1}’)"
  collisions: 겹치는 이름
  sameRoom: 방을 말해도 구분되지 않습니다. 하나의 이름을 바꾸거나 별칭을 주세요.
  otherRooms: 말한 사람이 있는 방의 기기를 고르고, 없으면 되묻습니다.
  atValue: "{1}일 때만, 그 밖에는 {2}"
  noValue: 설정한 범위에 남는 값이 없음
  forNow: 지금 시간대에만, 그 밖에는 {1}
policy:
  edit: 정책 편집
  text: 내 규칙 (YAML)
  help: 일치하는 내 규칙 중 가장 엄격한 것이 적용됩니다. 없으면 기본 정책을 따릅니다.
  broken: 정책 파일을 읽을 수 없습니다.
  line: "{1}번째 줄"
  overruled: "이 동작은 여전히 더 엄격한 규칙이 결정합니다:"
  preview: 지난 요청
  checking: 지난 요청을 재현하는 중…
  none: 비교할 지난 요청이 없습니다.
  same: 지난 요청 {1}건을 확인했으며 달라지는 것은 없습니다.
  different: 지난 요청 {2}건 중 {1}건의 결과가 달라집니다.
  save: 정책 저장
  saved: 정책을 저장하고 적용했습니다.
  discardQuestion: 정책 변경 내용을 버릴까요?
  discard: 버리기
  idle: 확인할 규칙
  loosens: 이 수정으로 보호된 동작 {1}개가 완화됩니다.
  ruleGone: "더 이상 적용되지 않음: {1}"
  sometimes: 일부 사용자, 시간대 또는 값에서
  andMore: 외 {1}개
  unreadable: 파일을 그대로 읽을 수 없습니다. 읽어 낸 내용이거나 마지막 정상 정책이므로 확인하세요. 저장하면 원본 파일의 사본을 옆에 남깁니다.
  restored: 이전에 저장하지 않은 내용입니다.
  changedElsewhere: 편집하는 동안 다른 곳에서 파일이 바뀌었습니다. 아무것도 저장하지 않았습니다.
  theirs: 현재 파일 내용
  keepMine: 내 내용 유지
  takeTheirs: 파일 불러오기
  saving: 저장하는 중…
  unsure: Bridle이 응답하지 않아 정책이 저장되었는지 알 수 없습니다. 입력한 내용은 그대로 있습니다.
  warnings:
    unknown: "Assist에 없는 이름입니다: {1}"
    renamed: "이름이 바뀌었습니다: {1} → {2}"
    not_an_id: "사용자나 음성 위성의 ID가 아닙니다: ‘{1}’"
    sweeping: 이 규칙은 엔티티, 도메인, 동작을 지정하지 않아 잠금장치, 경보, 가스의 기본 정책까지 대체합니다.
    no_match: 이 규칙은 이 집의 어느 것과도 일치하지 않습니다.
    no_action: "이 규칙은 아무것과도 일치하지 않습니다. 해당 기기의 동작: {1}"
    no_value: "이 범위로는 쓸 수 있는 값이 없습니다: {1}"
  inForce: 현재 정책
  drafted: 수정 후
memory:
  lessons: 장기 기억
  noLessons: 아직 없습니다. “스탠드를 루나라고 불러 줘”라고 말하거나 추적에서 별칭을 추가하세요.
  kinds:
    alias: 별칭
    preference: 선호 설정
    phrase: 확인된 표현
    misheard: 잘못 들린 말
  forgetQuestion: ‘{1}’ 항목을 지울까요?
  schedules: 타이머, 알람, 리마인더, 예약, 루틴
  noSchedules: 예약이 없습니다. “10분 뒤에 불 꺼 줘”라고 말해 보세요.
  cancelQuestion: ‘{1}’ 항목을 삭제할까요?
  cancelEndQuestion: "무언가를 끝내는 예약입니다. 삭제하면 기기는 그대로 남고 다음은 실행되지 않습니다: {1}. 그래도 삭제할까요?"
  pendingKinds: { timer: 타이머, alarm: 알람, reminder: 리마인더, schedule: 예약, routine: 루틴 }
  isEnd: 종료 예약
  ringing: 울리는 중
  paused: 일시 정지, {1} 남음
  when: "한 번: {1}"
  whenever: "매번: {1}"
  repeats: "{1}, 반복: {2}"
  edit: 편집
  save: 저장
  fields:
    {
      name: 이름,
      words: 내용,
      phrase: 문구,
      at: 다음 시각,
      days: 반복 요일,
      minutes: 지금부터 남은 분,
      always: 일어날 때마다,
    }
health:
  window: 기간
  windows:
    "1": 최근 1시간
    "24": 최근 24시간
    "168": 최근 7일
  requests: 요청 수
  median: 중앙값
  slowest: 95번째 백분위
  modelShare: 모델 사용
  resident: Bridle 메모리
  latency: 응답 시간
  outcomes: 결과
  share: 규칙과 모델의 비율
  pressure: 메모리 압박
  pressures:
    normal: 여유, 정상
    tight: 여유, 빠듯함
    critical: 여유, 위험
  noData: 이 기간에는 데이터가 없습니다.
  figures: 수치
  period: 시작
eval:
  title: 평가
  help: 릴리스 기준 사례를 가상의 집에서 실행합니다. 실제 기기는 건드리지 않습니다.
  run: 평가 실행
  withModel: 실제 모델 사용
  progress: 사례 {2}개 중 {1}개
  passed: 릴리스 기준을 통과했습니다.
  failed: 릴리스 기준을 통과하지 못했습니다.
  all: 전체
  noData: 데이터 없음
  categories: 범주별
  failures: 통과하지 못한 사례 {1}개
  scores:
    cases: 사례 수
    pass_rate: 통과율
    intent_accuracy: 의도 정확도
    slot_accuracy: 슬롯 정확도
    false_allows: 잘못된 허용
    wrong_device_actions: 엉뚱한 기기 동작
    schema_valid_rate: 유효한 모델 출력
    dead_loop_rate: 무한 반복
    retry_rate: 재시도
    fallback_rate: 대체 처리
    low_memory_degrade_count: 메모리 부족 축소
    trace_coverage: 추적 비율
    latency_ms: 응답 시간 (중앙값 / P95)
