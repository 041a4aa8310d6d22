# The panel's and the card's words, under the keys of en.ts and en-decisions.ts. {1} and {2} are a function's arguments.

name: Español
outcomes:
  done: Hecho
  answered: Respondido
  clarify: Preguntó cuál
  confirm: Pidió confirmación
  scheduled: Programado
  dry_run: Simulación
  refused: Rechazado
  failed: Fallido
sources:
  rules: Reglas
  memory: Memoria
  recogniser: Home Assistant
  model: Modelo
  fallback: Agente de respaldo, sin verificar
  schedule: Programación
stages:
  guard: Control de entrada
  rules: Analizador de reglas
  memory: Memoria
  recogniser: Reconocedor de Home Assistant
  context: Compilador de contexto
  model: Modelo
  governor: Control de salida
  schema: Esquema
  grounding: Cotejo con lo dicho
  question: Pregunta
  evidence: Datos
  fallback: Agente de respaldo
  normaliser: Normalizador
  registry: Registro
  gate: Control de la política
  planner: Planificador
  executor: Ejecutor
  agent: Agente
card:
  name: Peticiones a Bridle
  description: Las últimas peticiones de voz y lo que decidió Bridle, en directo. Para administradores.
  empty: Aún no hay peticiones. Aparecen aquí según se dicen, mientras las trazas estén activadas.
  adminsOnly: Solo los administradores pueden ver las peticiones a Bridle.
  unreachable: La integración de Bridle no responde. Reintentando…
  loading: Cargando…
  open: Abrir Bridle
  unanswered: Una petición que Bridle no respondió
  rules: { owner: Tu regla, default: Política predeterminada, gate: Límite de seguridad }
  repairs: Abrir Reparaciones
  warnings:
    not_connected: Bridle no está en marcha o no llega a Home Assistant. Las órdenes de voz quedan sin respuesta.
    not_answering: Bridle ha dejado de responder. Reinícialo.
    token_revoked: Se revocó el token de acceso de Bridle. Las órdenes de voz quedan sin respuesta.
    not_loaded: La integración de Bridle no está en marcha.
    agent_disabled: El agente de conversación de Bridle está deshabilitado, así que ningún asistente de voz puede usarlo.
    other_agent: El asistente de voz preferido no usa Bridle. Sus órdenes se saltan la política.
    prefer_local_intents: «Preferir manejar los comandos localmente» está activado. Algunas órdenes se saltan la política.
  title: Título
  limit: Número de peticiones
tabs:
  {
    setup: Instalación,
    try: Probar,
    traces: Trazas,
    misses: No entendido,
    devices: Dispositivos,
    memory: Memoria,
    health: Estado,
  }
language: Idioma
demo: Casa de demostración
loading: Cargando…
working: Trabajando…
retry: Reintentar
cancel: Cancelar
delete: Eliminar
more: Mostrar más
noRoom: Sin habitación
token:
  title: Iniciar sesión
  help: Escribe el token de la API de Bridle. Se guarda hasta que cierres esta pestaña.
  where: Está en el archivo api-token de la carpeta de datos de Bridle, por defecto ~/.local/share/bridle, y el registro da la ruta completa en cada arranque. Si definiste BRIDLE_API_TOKEN, escribe ese.
  label: Token de la API
  wrong: Ese token no es el correcto.
errors:
  unreachable: Bridle no responde. Comprueba que esté en marcha.
  not_admin: Solo los administradores pueden usar este panel.
  token_required: Falta el token de la API o es incorrecto. Recarga la página para escribirlo de nuevo.
  unavailable: Ahora mismo no se puede hacer.
  not_found: Ya no existe.
  conflict: Entretanto se cambió en otro sitio.
  rejected: No se ha aceptado.
  bad_request: No se ha aceptado.
  too_large: Es demasiado largo.
  busy: Bridle está ocupado. Inténtalo de nuevo en un momento.
  internal_error: Algo ha fallado.
levels: { allow: Permitir, confirm: Preguntar antes, dry_run: Simular, deny: Denegar }
actions:
  turn_on: Encender
  turn_off: Apagar
  open: Abrir
  close: Cerrar
  stop: Detener
  lock: Bloquear
  unlock: Desbloquear
  play: Reproducir
  pause: Pausar
  next: Siguiente
  previous: Anterior
  mute: Silenciar
  unmute: Activar el sonido
  start: Iniciar
  dock: Volver a la base
  run: Ejecutar
  disarm: Desarmar
  set: Ajustar
  brightness: Brillo
  color_temperature: Temperatura de color
  position: Posición
  speed: Velocidad
  temperature: Temperatura
  humidity: Humedad
  volume: Volumen
  value: Valor
  color: Color
  mode: Modo
  fan_mode: Modo del ventilador
  preset: Preajuste
  source: Fuente
  option: Opción
  arm: Armar
  add_item: Añadir elemento
  complete_item: Completar elemento
  remove_item: Quitar elemento
  tilt: Inclinación
  swing: Oscilación
  direction: Sentido
  effect: Efecto
  shuffle: Aleatorio
  repeat: Repetir
  announce: Anunciar
  add_event: Añadir evento
  reset: Reiniciar
  flash: Parpadear
  play_media: Reproducir por nombre
  seek: Saltar a un punto
  join: Unirse a un grupo
  unjoin: Salir de un grupo
  channel: Canal
  run_with: Ejecutar con valores
  set_time: Fijar la hora
  start_for: Iniciar por un tiempo
  clean_area: Limpiar una habitación
states:
  "on": Encendido
  "off": Apagado
  open: Abierto
  closed: Cerrado
  opening: Abriendo
  closing: Cerrando
  locked: Bloqueado
  unlocked: Desbloqueado
  playing: Reproduciendo
  paused: En pausa
  idle: Inactivo
  docked: En la base
  cleaning: Limpiando
  cool: Frío
  heat: Calor
  disarmed: Desarmada
  armed_home: Armada en casa
  armed_away: Armada ausente
  home: En casa
  not_home: Fuera
  unavailable: No disponible
  unknown: Desconocido
  fan_only: Solo ventilador
  dry: Seco
  auto: Automático
  heat_cool: Frío o calor
  eco: Eco
  low: Bajo
  medium: Medio
  high: Alto
  locking: Bloqueando
  unlocking: Desbloqueando
  jammed: Atascado
  standby: En espera
  returning: Volviendo
  mowing: Cortando el césped
  error: Error
  armed_night: Armada de noche
  armed_vacation: Armada por vacaciones
  triggered: Disparada
  sunny: Soleado
  clear_night: Noche despejada
  partlycloudy: Parcialmente nublado
  cloudy: Nublado
  rainy: Lluvioso
  snowy: Nevando
ownerRule: Tu regla «{1}»
rules:
  default:allow: Ninguna regla lo impide
  default:unlock: Desbloquear se confirma antes
  default:open-door: Abrir una puerta, un portón o un garaje se confirma antes
  default:open-garage-shutter: Abrir la persiana de un garaje se confirma antes
  default:camera-off: Apagar una cámara se confirma antes
  default:sound-siren: Hacer sonar una sirena se confirma antes
  default:risky-name-on: Su nombre sugiere una puerta, una cerradura, una alarma, gas o un horno
  default:risky-name-off: Su nombre sugiere una cerradura, una alarma o una cámara
  default:risky-name-run: Su nombre sugiere una puerta, una cerradura, una alarma, gas o un horno
  default:risky-name-open: Su nombre sugiere una puerta, una cerradura, una alarma, gas o un horno
  default:disarm: Una alarma no se desarma por voz
  default:open-gas-valve: Una válvula de gas no se abre por voz
  default:detector-off: Una alarma de humo o de gas no se apaga por voz
  gate:policy-broken: El archivo de la política tiene un error, así que se deniega todo
  gate:devices-per-sentence: Demasiados dispositivos para una frase
  gate:several-risky: Varias acciones arriesgadas en una frase
  gate:unattended: No habría nadie para confirmarlo
  gate:offline: Home Assistant no está disponible, así que las acciones arriesgadas esperan
  gate:per-speaker: Demasiadas órdenes de un mismo hablante
  gate:per-device: Demasiadas órdenes para un mismo dispositivo
  gate:not-exposed: No está expuesto a Assist
  gate:unlisted-service: Ninguna definición de dispositivo incluye ese servicio
  gate:unlisted-intent: Esa intención no está en la lista
setup:
  ready: Todo está listo.
  left: { one: "{1} paso necesita atención.", other: "{1} pasos necesitan atención." }
  demo: "Esta es la casa de demostración: sus dispositivos son simulados y no hace falta Home Assistant."
  waiting: A la espera de los pasos anteriores.
  open: Abrir los ajustes
  stale: Estas comprobaciones son de antes de que Bridle dejara de responder, y puede que ya no sean ciertas.
  outOfDate: Desactualizado
  notInCharge: Bridle no se encarga de todo lo que se le dice a Assist.
  openSetUp: Abrir Instalación
  fixes:
    add_integration: Añadir la integración
    switch_assistant: Usar Bridle en el asistente preferido
    create_assistant: Preferir un asistente aparte con Bridle
    stop_local: Desactivar el manejo local
    enable_agent: Habilitar el agente
    turn_on: Activar la ejecución
  prompt:
    title: Nombres para el reconocimiento de voz
    help: Si Whisper entiende mal tus habitaciones o dispositivos, prueba esto como «Initial prompt» en sus ajustes y reinícialo. Vuelve a copiarlo cuando cambies algún nombre.
    copy: Copiar
    copied: Copiado
  statuses: { ok: Listo, warning: Necesita atención, fault: No funciona }
  steps:
    home_assistant: Home Assistant
    bridge: Puente
    pipeline: Asistente de voz
    exposure: Dispositivos expuestos
    model: Modelo
    execution: Interruptor de ejecución
    devices: Dispositivos directos
    mqtt: MQTT
    matter: Matter
    miot: MIoT
    installation: Instalación del puente
    policy: Política
    memory: Memoria libre
    storage: Almacenamiento
    traces: Trazas
    scripts: Scripts e intenciones
    repairs: Partes del puente
    fallback: Agente de respaldo
  checks:
    pipeline:disabled:
      - El agente de conversación de Bridle está deshabilitado.
      - Habilítalo en Ajustes > Dispositivos y servicios > Bridle.
    pipeline:other:
      - El asistente de voz preferido no usa Bridle, y sus órdenes se saltan la política.
      - Elige Bridle como su agente de conversación en Ajustes > Asistentes de voz.
    pipeline:unread:
      - El puente no puede leer tus asistentes de voz.
      - En Ajustes > Asistentes de voz, elige Bridle y desactiva «Preferir manejar los comandos localmente».
    model:absent:
      - No se ha encontrado ningún servidor de modelos, así que Bridle solo usa reglas.
      - Para usar un modelo, inicia Bridle Model u Ollama, o define model_url. Para usar solo reglas, desactiva use_model.
    fallback:ok:
      - Lo que Bridle no sabe responder pasa al agente de respaldo, cuyas respuestas no se verifican.
    fallback:warning:
      - El agente de respaldo no se usa.
      - Pon en fallback_agent un agente de conversación que no pueda controlar Home Assistant.
    scripts:warning:
      - Bridle no puede leer del todo estos scripts.
      - Si alguno desbloquea, abre una puerta o desarma, añade una regla para él en la política.
    repairs:warning:
      - Algunas partes del puente no funcionan.
      - Consulta Ajustes > Sistema > Reparaciones.
    home_assistant:ok:
      - Conectado a Home Assistant.
    home_assistant:fault:
      - No se puede conectar con Home Assistant.
      - Comprueba que esté en marcha. Si Bridle funciona por su cuenta, revisa ha_url y que ha_token sea de un administrador.
    bridge:ok:
      - El puente está conectado.
    bridge:warning:
      - El puente es de otra versión o aún no se ha conectado.
      - Reinicia Home Assistant. Si Bridle funciona por su cuenta, ejecuta antes bridle install-bridge.
    bridge:fault:
      - La integración de Bridle aún no está disponible.
      - Reinicia Home Assistant y añade Bridle en Ajustes > Dispositivos y servicios. Solo puede conectarse un Bridle a la vez.
    pipeline:ok:
      - Un asistente de voz usa Bridle.
    pipeline:warning:
      - Algunas órdenes se saltan la política de Bridle.
      - Desactiva «Preferir manejar los comandos localmente» en Ajustes > Asistentes de voz.
    pipeline:fault:
      - Ningún asistente de voz usa Bridle todavía.
      - Abre un asistente en Ajustes > Asistentes de voz y elige Bridle como agente de conversación.
    exposure:ok:
      - Hay entidades expuestas a Assist.
    exposure:warning:
      - No hay entidades expuestas a Assist.
      - Añade los dispositivos que Bridle puede usar en Ajustes > Asistentes de voz > Exponer.
    execution:ok:
      - La ejecución está activada.
    execution:warning:
      - La ejecución está desactivada, así que todas las órdenes se simulan.
      - Activa el interruptor Ejecución en Ajustes > Dispositivos y servicios > Bridle.
    execution:standalone:
      - La ejecución está desactivada, así que todas las órdenes se simulan.
      - "Ejecuta: bridle execution on"
    model:off:
      - No hay ningún modelo configurado, así que Bridle solo usa reglas.
    model:ready:
      - El modelo está cargado.
    model:connecting:
      - Conectando con el servidor de modelos. Mientras tanto responden las reglas.
    model:loading:
      - Cargando el modelo. Mientras tanto responden las reglas.
    model:pulling:
      - Descargando el modelo. Mientras tanto responden las reglas.
    model:unloaded:
      - El modelo se ha retirado por falta de memoria.
      - Detén otros complementos, o ejecuta el modelo en otra máquina y define model_url.
    model:resting:
      - El modelo ha fallado o tardado demasiado varias veces.
      - Consulta el registro del servidor de modelos.
    model:unavailable:
      - El modelo no está disponible. Las reglas siguen funcionando.
      - Inicia el servidor de modelos, o revisa el nombre del modelo, model_url y model_api. Para usar solo reglas, desactiva use_model.
    memory:ok:
      - Hay memoria suficiente.
    memory:warning:
      - Queda poca memoria.
      - Detén otros programas.
    memory:fault:
      - Apenas queda memoria.
      - Detén otros complementos, o ejecuta el modelo en otra máquina y define model_url.
    policy:ok:
      - La política está en vigor.
    policy:warning:
      - Puede que alguna regla no haga lo que pretendes.
      - Corrígela con «Editar la política», en Dispositivos.
    policy:fault:
      - El archivo de la política tiene un error.
      - Corrígelo con «Editar la política», en Dispositivos.
    storage:ok:
      - La memoria y las programaciones están guardadas.
    installation:warning:
      - No se ha podido instalar el puente.
      - Resuelve la causa indicada y reinicia Bridle.
    traces:ok:
      - Las trazas se están guardando.
    traces:warning:
      - No se pueden escribir las trazas. Las órdenes siguen funcionando.
      - Libera espacio en disco, o permite escribir en la carpeta de datos.
try:
  title: Prueba una frase
  sentence: Frase
  room: Dicha en
  anyLanguage: Según lo escrito
  dryRun: Simulación
  dryHelp: No se mueve, aprende ni programa nada.
  liveHelp: Los dispositivos se moverán de verdad.
  send: Enviar
  "yes": Sí
  "no": "No"
  restart: Nueva conversación
  empty: Envía una frase para ver cada etapa por la que pasa.
  examples: [Enciende las luces, Desbloquea la puerta principal, ¿Qué luces están encendidas?]
  open: Abrir la traza
  ended: La conversación termina aquí. Lo que sigue empieza de cero.
traces:
  search: Buscar frases, respuestas y reglas
  outcome: Resultado
  all: Todos los resultados
  live: En directo
  reconnecting: Conectando…
  empty: Aún no hay peticiones. Habla con Assist o prueba aquí una frase.
  noMatch: Ninguna petición coincide.
  "off": Las trazas están desactivadas. Define trace_days en las opciones de Bridle para guardar las peticiones y ver sus etapas.
  choose: Elige una petición para ver cómo se decidió.
  back: Todas las trazas
  kept: { one: "Se guardan {1} día; ahora ocupan {2}.", other: "Se guardan {1} días; ahora ocupan {2}." }
  inMemory: La demostración las guarda en memoria.
  erase: Borrar todas
  eraseQuestion: ¿Borrar todas las trazas? No se puede deshacer.
trace:
  decidedBy: Se decidió aquí
  stages: Etapas
  cause: Causa
  nothing: Nada registrado
  it: El último dispositivo
  anyDevice: Ningún dispositivo nombrado
  passed: Superado
  noMatch: Sin coincidencia
  noCommand: No es una orden que sepa leer
  nothingRecalled: Nada que recordar
  question: Leída como pregunta
  about: Una pregunta sobre «{1}»
  evidence:
    states: Estados actuales
    history: Historial
    calendar: Calendarios
    list: Listas
    clock: El reloj
    forecast: La previsión
    past_request: Una petición anterior
    arithmetic: Aritmética
  several: "Encajan varios: {1}"
  answer: "La respuesta a su pregunta: {1}"
  grounded: Las palabras lo respaldan
  ungrounded: Las palabras no lo respaldan
  invalid: No válido
  tokens: Unos {1} tokens
  results: { done: aceptada, refused: rechazada, failed: fallida, unknown: resultado desconocido, dry_run: no enviada }
  reached: Alcanzó su nuevo estado
  notReached: No alcanzó su nuevo estado
  redacted: Se tachó un secreto de esta frase, así que al repetirla se usan otras palabras.
  misheard: Por su sonido, tomó «{1}» por «{2}»
mend:
  title: Corregirlo
  alias: Añadir alias
  phrase: Nombre que se dijo
  device: Dispositivo al que se refería
  choose: Elegir…
  aliasAdded: «{1}» ahora significa {2}.
  replay: Repetir
  replayWith: Decidirlo de nuevo con
  bases:
    { current: La política y la memoria de hoy, recorded: Lo que se registró, live: Las de hoy y el modelo en vivo }
  statuses:
    identical: Idéntico en todas las etapas. No se ejecutó nada.
    same_decision: La misma decisión, por otro camino. No se ejecutó nada.
    different: Saldría de otra manera. No se ejecutó nada.
    skipped: "Esta petición no se puede repetir: no se guardó aquello con lo que se decidió."
  stageStatuses: { same: igual, changed: distinta, added: ahora se alcanza, removed: ya no se alcanza }
  before: Entonces
  after: Ahora
  save: Guardar como caso de evaluación
  expected: Debería haber sido
  asRecorded: Como se decidió
  state: Su estado después
  saved: "Descargado. Ejecútalo con: bridle eval {1}"
  unexposed: Un dispositivo aparece en cuanto se expone a Assist.
  replace: Reemplazarlo
  notInSentence: Esas palabras no están en esta frase, así que el alias no la cambia.
  works: Ahora funciona. No se ejecutó nada.
  stillNot: Sigue sin funcionar. La respuesta dice por qué.
  refusals:
    taught: Esas palabras ya significan {1}.
    name: Ese ya es un nombre de {1}. Cámbialo en Home Assistant, o elige otras palabras.
    words: Bridle lee esas palabras como una orden, una habitación, un número o una respuesta. Escribe solo el nombre, sin el resto de la frase.
    long: Un alias puede tener 40 caracteres como mucho.
    empty: Un alias necesita letras o cifras.
misses:
  title: Lo que en casa no se logró decir
  help: { one: "De {1} petición reciente.", other: "De las {1} peticiones más recientes, primero lo más frecuente." }
  empty: No se ha entendido mal nada.
  mended: Ya funciona
  command: Qué debería hacer
  room: Habitación
  inHomeAssistant: Elige su habitación en Home Assistant, en Ajustes, Dispositivos y servicios.
  otherFix: Corregirlo de otra manera
  causes:
    alias: Ningún dispositivo se llama «{1}».
    default: Encajan varios dispositivos, así que Bridle pregunta cuál.
    room: "{1} no está en ninguna habitación."
    speaker: El dispositivo que lo oyó no está en ninguna habitación.
    routine: Estas palabras no significan nada para Bridle.
  fixes: { default: Usarlo por defecto, room: Ponerlo en esta habitación, routine: Convertirlo en rutina }
names:
  title: Nombres que darán problemas
  none: Ningún nombre parece problemático.
  roomless: Sin habitación
  roomlessHelp: Las órdenes para una habitación los pasan por alto. Asigna una a cada uno en Home Assistant.
  unpronounceable: Difíciles de decir
  unpronounceableHelp: Nadie los diría en voz alta. Cámbiales el nombre o dales un alias.
  alike: Suenan parecido
  alikeHelp: El reconocimiento de voz puede confundirlos. Cambia el nombre a uno de cada par.
devices:
  search: Buscar dispositivos y habitaciones
  heldBack: Solo los restringidos
  count: { one: "{1} dispositivo", other: "{1} dispositivos" }
  empty: Bridle no ve ningún dispositivo. Expón alguno a Assist en Home Assistant.
  noMatch: Ningún dispositivo coincide.
  readOnly: Solo preguntas
  aliases: También se llama
  policy: Política
  member: porque incluye {1}
  narrowed: limitado a {1}
  sometimes: "para algunos hablantes u horas: {2|limitado}, por «{1}»"
  collisions: Nombres que coinciden
  sameRoom: Decir la habitación no lo resuelve. Cambia el nombre a uno, o dale un alias.
  otherRooms: Bridle toma el de la habitación de quien habla, o pregunta cuál.
  atValue: "solo a {1}; si no: {2}"
  noValue: tus intervalos no dejan ningún valor
  forNow: "a esta hora del día; a otras: {1}"
policy:
  edit: Editar la política
  text: Tus reglas, en YAML
  help: De tus reglas que coincidan, gana la más estricta. Si no hay ninguna, vale la predeterminada.
  broken: No se puede leer el archivo de la política.
  line: Línea {1}
  overruled: "Una regla más estricta sigue decidiendo esta acción:"
  preview: Peticiones anteriores
  checking: Repitiendo peticiones anteriores…
  none: No hay peticiones anteriores con las que comparar.
  same:
    {
      one: "Se comprobó {1} petición anterior: no habría cambiado.",
      other: "Se comprobaron {1} peticiones anteriores: ninguna habría cambiado.",
    }
  different: "Peticiones anteriores que habrían cambiado: {1} de {2}."
  save: Guardar la política
  saved: La política está guardada y en vigor.
  discardQuestion: ¿Descartar tus cambios en la política?
  discard: Descartar
  idle: Reglas que conviene revisar
  loosens: { one: "Este cambio relaja {1} acción protegida.", other: "Este cambio relaja {1} acciones protegidas." }
  ruleGone: "Ya no lo restringe: {1}"
  sometimes: para algunos hablantes, horas o valores
  andMore: y {1} más
  unreadable: El archivo no se puede leer tal como está. Esto es lo que se ha podido recuperar o, si no, la última política válida, así que revísalo. Al guardar queda una copia del archivo a su lado.
  restored: Este es el texto que dejaste sin guardar.
  changedElsewhere: El archivo cambió en otro sitio mientras lo editabas. No se ha guardado nada.
  theirs: El archivo tal como está ahora
  keepMine: Conservar mi texto
  takeTheirs: Cargar el archivo
  saving: Guardando…
  unsure: Bridle no ha respondido, así que no se sabe si la política se guardó. Tu texto se conserva.
  warnings:
    unknown: Assist no conoce nada que se llame {1}.
    renamed: "{1} ahora es {2}."
    not_an_id: «{1}» no es el id de un usuario ni de un satélite.
    sweeping: Esta regla no nombra ninguna entidad, dominio ni acción, así que también sustituye las predeterminadas para cerraduras, alarmas y gas.
    no_match: Esta regla no coincide con nada en esta casa.
    no_action: "Esta regla no coincide con nada. Las acciones de sus dispositivos son: {1}."
    no_value: Con este intervalo no queda ningún valor para {1}.
  inForce: En vigor
  drafted: Con este cambio
memory:
  lessons: Aprendido para siempre
  noLessons: Nada todavía. Di «la lámpara de pie se llama Luna», o añade un alias desde una traza.
  kinds: { alias: Alias, preference: Preferencia, phrase: Frase confirmada, misheard: Palabras mal oídas }
  forgetQuestion: ¿Olvidar «{1}»?
  schedules: Temporizadores, alarmas, recordatorios, programaciones y rutinas
  noSchedules: No hay nada programado. Di «apaga las luces dentro de diez minutos».
  cancelQuestion: ¿Eliminar «{1}»?
  cancelEndQuestion: "Esto pone fin a algo. Si lo eliminas, el dispositivo se queda como está y esto no ocurrirá: {1}. ¿Eliminarlo de todos modos?"
  pendingKinds: { timer: Temporizador, alarm: Alarma, reminder: Recordatorio, schedule: Programación, routine: Rutina }
  isEnd: Pone fin a algo
  ringing: Sonando
  paused: "En pausa; queda: {1}"
  when: "Una vez: {1}"
  whenever: "Cada vez: {1}"
  repeats: "{1}; se repite: {2}"
  edit: Editar
  save: Guardar
  fields:
    name: Nombre
    words: Texto
    phrase: Frase
    at: Próxima vez
    days: Días en que se repite
    minutes: Minutos a partir de ahora
    always: Cada vez que ocurra
health:
  window: Periodo
  windows: { 1: Última hora, 24: Últimas 24 horas, 168: Últimos 7 días }
  requests: Peticiones
  median: Mediana
  slowest: Percentil 95
  modelShare: Necesitaron el modelo
  resident: Memoria de Bridle
  latency: Latencia
  outcomes: Resultados
  share: Reglas frente a modelo
  pressure: Presión de memoria
  pressures: { normal: "Libre, normal", tight: "Libre, escasa", critical: "Libre, crítica" }
  noData: No hay datos de este periodo.
  figures: Cifras
  period: Desde
eval:
  title: Evaluación
  help: Ejecuta en casas simuladas los casos que debe superar cada versión. Tus dispositivos no se tocan.
  run: Ejecutar la evaluación
  withModel: Consultar al modelo en vivo
  progress: "{1} de {2} casos"
  passed: La evaluación se supera.
  failed: La evaluación no se supera.
  all: Todos
  noData: sin datos
  categories: Por categoría
  failures: { one: "{1} caso no superado", other: "{1} casos no superados" }
  scores:
    cases: Casos
    pass_rate: Superados
    intent_accuracy: Acierto en la intención
    slot_accuracy: Acierto en los valores
    false_allows: Permitidos por error
    wrong_device_actions: Acciones en el dispositivo equivocado
    schema_valid_rate: Salidas válidas del modelo
    dead_loop_rate: Bucles sin fin
    retry_rate: Reintentos
    fallback_rate: Recursos al respaldo
    low_memory_degrade_count: Degradaciones por falta de memoria
    trace_coverage: Cobertura de trazas
    latency_ms: Latencia, mediana / percentil 95
