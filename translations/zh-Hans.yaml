configuration:
  use_model:
    name: 使用模型
    description: 规则无法理解某句话时询问语言模型。其余功能不需要模型。
  model:
    name: 模型
    description: 模型在服务器上的名称。如果缺少，Ollama 会自动下载。
  embedding_model:
    name: 嵌入模型
    description: 用来理解“什么都看不见”这类不直说的话，没有对话模型也能工作。填 none 则不使用。
  embedding_url:
    name: 嵌入模型服务器地址
    description: 仅当服务器不能同时提供两个模型时填写，例如 llama-server。
  model_api:
    name: 模型服务器类型
    description: llama-server、vLLM、LM Studio 等兼容 OpenAI 的服务器请选择 openai。
  model_url:
    name: 模型服务器地址
    description: 留空则使用 Bridle Model 加载项。
  model_api_key:
    name: 模型服务器密钥
    description: 仅在服务器要求时填写。
  model_timeout:
    name: 模型超时
    description: 设备较慢时等待模型的秒数。留空则使用运行模式的默认值。
  fallback_agent:
    name: 后备代理
    description: 另一个对话代理的实体 ID，例如 conversation.ollama，用于 Bridle 无法回答的问题。该代理不得具有控制 Home Assistant 的权限。它的回答未经核实；云端代理会把这些句子发送到家庭之外。
  profile:
    name: 运行模式
    description: 限制模型可用的资源。内存不足 4 GB 时 auto 会选用 low_memory；strict 会对模型的每个提议先行确认。
  trace_days:
    name: 追踪记录保留天数
    description: 追踪记录保存说过的话及其决策过程。设为 0 则不记录。
  trace_megabytes:
    name: 追踪记录空间（MB）
    description: 超过此大小时删除最旧的记录。
  otlp_url:
    name: OpenTelemetry 地址
    description: 把每次请求以 span 形式发送到此 OTLP/HTTP 收集器。
  documents_dir:
    name: 文档文件夹
    description: 根据此文件夹中的文本、Markdown 和 PDF 文件回答问题，例如 /config/documents。
  git_dir:
    name: Git 仓库
    description: 回答有关此仓库的问题，例如 /homeassistant。只读，且不会读出机密。
  wikipedia:
    name: 维基百科
    description: 在维基百科上查询简短的事实。这类问题会发送到互联网。
  wikipedia_contact:
    name: 提供给维基百科的联系方式
    description: 你的电子邮箱或网址。维基百科要求程序提供联系方式，否则可能拒绝请求。不会发送给其他任何一方。
  searxng_url:
    name: SearXNG 地址
    description: 通过此 SearXNG 实例查询简短的事实。这类问题会发送到互联网。
  read_web_pages:
    name: 读取网页
    description: 给出网址时，总结该公开网页。
  rerank_url:
    name: 重排序服务器地址
    description: 提供 /v1/rerank 的服务器，用于改进段落排序。
  mqtt:
    name: MQTT 设备
    description: 直接控制 devices.yaml 中的 MQTT 设备。
  mqtt_url:
    name: MQTT 服务器地址
    description: 留空则使用 Mosquitto 加载项。
  mqtt_username:
    name: MQTT 用户名
    description: 用于上面填写的服务器。
  mqtt_password:
    name: MQTT 密码
    description: 用于上面填写的服务器。
  matter:
    name: Matter 设备
    description: 直接控制 devices.yaml 中的 Matter 设备。
  matter_url:
    name: Matter Server 地址
    description: 留空则使用 Matter Server 加载项。
  miot:
    name: 小米 MIoT 设备
    description: 通过局域网直接控制 devices.yaml 中的 MIoT 设备。
  log_level:
    name: 日志级别
    description: 日志的详细程度。日志中不会出现令牌或密码。
