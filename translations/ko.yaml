configuration:
  use_model:
    name: 모델 사용
    description: 규칙으로 이해하지 못한 문장을 언어 모델에 묻습니다. 나머지 기능은 모델 없이도 동작합니다.
  model:
    name: 모델
    description: 서버에 있는 모델의 이름입니다. 없으면 Ollama가 내려받습니다.
  embedding_model:
    name: 임베딩 모델
    description: “아무것도 안 보여”처럼 돌려 말한 문장의 뜻을 찾습니다. 대화 모델 없이도 동작합니다. 쓰지 않으려면 none을 입력하세요.
  embedding_url:
    name: 임베딩 서버 주소
    description: llama-server처럼 두 모델을 함께 제공할 수 없는 서버에만 입력하세요.
  model_api:
    name: 모델 서버 종류
    description: llama-server, vLLM, LM Studio 등 OpenAI 호환 서버는 openai를 선택하세요.
  model_url:
    name: 모델 서버 주소
    description: 비워 두면 Bridle Model 애드온을 사용합니다.
  model_api_key:
    name: 모델 서버 키
    description: 서버가 요구할 때만 입력하세요.
  model_timeout:
    name: 모델 제한 시간
    description: 느린 기기에서 모델을 기다릴 시간(초)입니다. 비워 두면 프로필의 값을 씁니다.
  fallback_agent:
    name: 대체 에이전트
    description: Bridle이 답하지 못하는 말을 넘길 다른 대화 에이전트의 구성요소 ID입니다(예를 들어 conversation.ollama). Home Assistant를 제어할 수 없는 에이전트여야 합니다. 답변은 검증되지 않으며, 클라우드 에이전트라면 그 문장이 집 밖으로 전송됩니다.
  profile:
    name: 프로필
    description: 모델이 쓸 수 있는 자원을 정합니다. auto는 메모리가 4 GB 미만이면 low_memory를 고르고, strict는 모델의 모든 제안을 먼저 확인합니다.
  trace_days:
    name: 추적 기록 보관 일수
    description: 추적 기록에는 한 말과 결정 과정이 남습니다. 0이면 기록하지 않습니다.
  trace_megabytes:
    name: 추적 기록 용량(MB)
    description: 이 크기를 넘으면 오래된 기록부터 지웁니다.
  otlp_url:
    name: OpenTelemetry 주소
    description: 각 요청을 스팬으로 이 OTLP/HTTP 수집기에 보냅니다.
  documents_dir:
    name: 문서 폴더
    description: 이 폴더의 텍스트, Markdown, PDF 파일을 근거로 답합니다. 예를 들면 /config/documents입니다.
  git_dir:
    name: Git 저장소
    description: 이 저장소(예를 들면 /homeassistant)에 관한 질문에 답합니다. 읽기만 하며 비밀 값은 말하지 않습니다.
  wikipedia:
    name: 위키백과
    description: 위키백과에서 간단한 사실을 찾습니다. 해당 질문은 집 밖으로 전송됩니다.
  wikipedia_contact:
    name: 위키백과에 알릴 연락처
    description: 이메일 주소나 웹 주소입니다. 위키백과는 프로그램에 연락처를 요구하며, 없으면 요청을 거부할 수 있습니다. 다른 곳에는 전송되지 않습니다.
  searxng_url:
    name: SearXNG 주소
    description: 이 SearXNG 인스턴스로 간단한 사실을 찾습니다. 해당 질문은 집 밖으로 전송됩니다.
  read_web_pages:
    name: 웹 페이지 읽기
    description: 주소를 알려 주면 공개 웹 페이지를 요약합니다.
  rerank_url:
    name: 재순위 서버 주소
    description: 문단 순위를 개선하는 /v1/rerank 서버입니다.
  mqtt:
    name: MQTT 기기
    description: devices.yaml에 있는 MQTT 기기를 직접 제어합니다.
  mqtt_url:
    name: MQTT 브로커 주소
    description: 비워 두면 Mosquitto 애드온을 사용합니다.
  mqtt_username:
    name: MQTT 사용자 이름
    description: 위에 주소를 입력한 브로커에 사용합니다.
  mqtt_password:
    name: MQTT 비밀번호
    description: 위에 주소를 입력한 브로커에 사용합니다.
  matter:
    name: Matter 기기
    description: devices.yaml에 있는 Matter 기기를 직접 제어합니다.
  matter_url:
    name: Matter Server 주소
    description: 비워 두면 Matter Server 애드온을 사용합니다.
  miot:
    name: 샤오미 MIoT 기기
    description: devices.yaml에 있는 MIoT 기기를 로컬 네트워크로 직접 제어합니다.
  log_level:
    name: 로그 수준
    description: 로그의 상세 정도입니다. 토큰이나 비밀번호는 기록하지 않습니다.
