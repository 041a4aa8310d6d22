# The panel's and the card's words, under the keys of en.ts and en-decisions.ts. {1} and {2} are a function's arguments.

name: Deutsch
outcomes:
  done: Erledigt
  answered: Beantwortet
  clarify: Nachgefragt
  confirm: Bestätigung erbeten
  scheduled: Geplant
  dry_run: Probelauf
  refused: Abgelehnt
  failed: Fehlgeschlagen
sources:
  rules: Regeln
  memory: Gedächtnis
  recogniser: Home Assistant
  model: Modell
  fallback: Ersatzagent, ungeprüft
  schedule: Zeitplan
stages:
  guard: Eingabeprüfung
  rules: Regelparser
  memory: Gedächtnis
  recogniser: Satzerkennung von Home Assistant
  context: Kontextaufbau
  model: Modell
  governor: Ausgabekontrolle
  schema: Schema
  grounding: Abgleich mit dem Gesagten
  question: Frage
  evidence: Belege
  fallback: Ersatzagent
  normaliser: Normalisierung
  registry: Geräteregister
  gate: Sicherheitsprüfung
  planner: Planung
  executor: Ausführung
  agent: Agent
card:
  name: Bridle-Anfragen
  description: Die letzten Sprachanfragen und Bridles Entscheidungen, live. Für Administratoren.
  empty: Noch keine Anfragen. Sie erscheinen hier, sobald sie gesprochen werden, solange Traces an sind.
  adminsOnly: Nur Administratoren können Bridles Anfragen sehen.
  unreachable: Die Bridle-Integration antwortet nicht. Neuer Versuch…
  loading: Wird geladen…
  open: Bridle öffnen
  unanswered: Eine Anfrage, die Bridle nicht beantwortet hat
  rules: { owner: Deine Regel, default: Standardregel, gate: Sicherheitsgrenze }
  repairs: Reparaturen öffnen
  warnings:
    not_connected: Bridle läuft nicht oder erreicht Home Assistant nicht. Sprachbefehle bleiben ohne Antwort.
    not_answering: Bridle antwortet nicht mehr. Starte es neu.
    token_revoked: Bridles Zugriffstoken wurde widerrufen. Sprachbefehle bleiben ohne Antwort.
    not_loaded: Die Bridle-Integration läuft nicht.
    agent_disabled: Bridles Konversationsagent ist deaktiviert, daher kann ihn kein Sprachassistent nutzen.
    other_agent: Der bevorzugte Sprachassistent nutzt Bridle nicht. Seine Befehle umgehen die Sicherheitsregeln.
    prefer_local_intents: „Bevorzuge die lokale Verarbeitung von Befehlen“ ist an. Manche Befehle umgehen die Sicherheitsregeln.
  title: Titel
  limit: Anzahl der Anfragen
tabs:
  setup: Einrichtung
  try: Testen
  traces: Traces
  misses: Unverstanden
  devices: Geräte
  memory: Gedächtnis
  health: Zustand
language: Sprache
demo: Demo-Zuhause
loading: Wird geladen…
working: In Arbeit…
retry: Erneut versuchen
cancel: Abbrechen
delete: Löschen
more: Mehr anzeigen
noRoom: Kein Raum
token:
  title: Anmelden
  help: Gib Bridles API-Token ein. Es bleibt gespeichert, bis dieser Tab geschlossen wird.
  where: Es steht in der Datei api-token in Bridles Datenordner, standardmäßig ~/.local/share/bridle. Das Protokoll nennt bei jedem Start den ganzen Pfad. Wenn du BRIDLE_API_TOKEN gesetzt hast, gib dessen Wert ein.
  label: API-Token
  wrong: Das ist nicht das richtige Token.
errors:
  unreachable: Bridle antwortet nicht. Prüfe, ob es läuft.
  not_admin: Nur Administratoren können dieses Panel nutzen.
  token_required: Das API-Token fehlt oder ist falsch. Lade die Seite neu, um es noch einmal einzugeben.
  unavailable: Das geht gerade nicht.
  not_found: Das gibt es nicht mehr.
  conflict: Es wurde inzwischen an anderer Stelle geändert.
  rejected: Das wurde nicht angenommen.
  bad_request: Das wurde nicht angenommen.
  too_large: Das ist zu lang.
  busy: Bridle ist beschäftigt. Versuch es gleich noch einmal.
  internal_error: Etwas ist schiefgegangen.
levels: { allow: Erlauben, confirm: Erst fragen, dry_run: Probelauf, deny: Verbieten }
actions:
  turn_on: Einschalten
  turn_off: Ausschalten
  open: Öffnen
  close: Schließen
  stop: Stoppen
  lock: Abschließen
  unlock: Aufschließen
  play: Abspielen
  pause: Pausieren
  next: Weiter
  previous: Zurück
  mute: Stummschalten
  unmute: Ton einschalten
  start: Starten
  dock: Zur Station
  run: Ausführen
  disarm: Unscharf schalten
  set: Einstellen
  brightness: Helligkeit
  color_temperature: Farbtemperatur
  position: Position
  speed: Geschwindigkeit
  temperature: Temperatur
  humidity: Luftfeuchtigkeit
  volume: Lautstärke
  value: Wert
  color: Farbe
  mode: Modus
  fan_mode: Lüftermodus
  preset: Voreinstellung
  source: Quelle
  option: Option
  arm: Scharf schalten
  add_item: Eintrag hinzufügen
  complete_item: Eintrag abhaken
  remove_item: Eintrag entfernen
  tilt: Neigung
  swing: Schwenken
  direction: Richtung
  effect: Effekt
  shuffle: Zufallswiedergabe
  repeat: Wiederholen
  announce: Durchsagen
  add_event: Termin eintragen
  reset: Zurücksetzen
  flash: Blinken
  play_media: Nach Namen abspielen
  seek: Spulen
  join: Gruppe beitreten
  unjoin: Gruppe verlassen
  channel: Kanal
  run_with: Mit Werten ausführen
  set_time: Uhrzeit einstellen
  start_for: Für eine Dauer starten
  clean_area: Raum reinigen
states:
  on: An
  off: Aus
  open: Offen
  closed: Geschlossen
  opening: Öffnet
  closing: Schließt
  locked: Abgeschlossen
  unlocked: Aufgeschlossen
  playing: Spielt
  paused: Pausiert
  idle: Untätig
  docked: In der Station
  cleaning: Reinigt
  cool: Kühlen
  heat: Heizen
  disarmed: Unscharf
  armed_home: Scharf, zu Hause
  armed_away: Scharf, abwesend
  home: Zu Hause
  not_home: Abwesend
  unavailable: Nicht verfügbar
  unknown: Unbekannt
  fan_only: Nur Lüfter
  dry: Entfeuchten
  auto: Automatisch
  heat_cool: Heizen oder Kühlen
  eco: Eco
  low: Niedrig
  medium: Mittel
  high: Hoch
  locking: Schließt ab
  unlocking: Schließt auf
  jammed: Klemmt
  standby: Standby
  returning: Kehrt zurück
  mowing: Mäht
  error: Fehler
  armed_night: Scharf, Nacht
  armed_vacation: Scharf, Urlaub
  triggered: Ausgelöst
  sunny: Sonnig
  clear_night: Klare Nacht
  partlycloudy: Teils bewölkt
  cloudy: Bewölkt
  rainy: Regen
  snowy: Schnee
ownerRule: Deine Regel „{1}“
rules:
  default:allow: Keine Regel steht im Weg
  default:unlock: Aufschließen wird erst bestätigt
  default:open-door: Das Öffnen von Tür, Tor oder Garage wird erst bestätigt
  default:open-garage-shutter: Das Öffnen eines Garagenrolltors wird erst bestätigt
  default:camera-off: Das Ausschalten einer Kamera wird erst bestätigt
  default:sound-siren: Das Auslösen einer Sirene wird erst bestätigt
  default:risky-name-on: Der Name deutet auf Tür, Schloss, Alarm, Gas oder Ofen hin
  default:risky-name-off: Der Name deutet auf Schloss, Alarm oder Kamera hin
  default:risky-name-run: Der Name deutet auf Tür, Schloss, Alarm, Gas oder Ofen hin
  default:risky-name-open: Der Name deutet auf Tür, Schloss, Alarm, Gas oder Ofen hin
  default:disarm: Eine Alarmanlage wird nicht per Sprache unscharf geschaltet
  default:open-gas-valve: Ein Gasventil wird nicht per Sprache geöffnet
  default:detector-off: Ein Rauch- oder Gasmelder wird nicht per Sprache ausgeschaltet
  gate:policy-broken: Die Regeldatei ist fehlerhaft, daher ist alles verboten
  gate:devices-per-sentence: Zu viele Geräte für einen Satz
  gate:several-risky: Mehrere riskante Aktionen in einem Satz
  gate:unattended: Niemand wäre da, um es zu bestätigen
  gate:offline: Home Assistant ist nicht erreichbar, daher warten riskante Aktionen
  gate:per-speaker: Zu viele Befehle von einem Sprecher
  gate:per-device: Zu viele Befehle für ein Gerät
  gate:not-exposed: Es ist nicht für Assist freigegeben
  gate:unlisted-service: Keine Gerätedefinition nennt diesen Dienst
  gate:unlisted-intent: Dieser Intent steht nicht auf der Liste
setup:
  ready: Alles ist eingerichtet.
  left: { one: "{1} Schritt braucht Aufmerksamkeit.", other: "{1} Schritte brauchen Aufmerksamkeit." }
  demo: "Das ist das Demo-Zuhause: Seine Geräte sind simuliert, Home Assistant wird nicht gebraucht."
  waiting: Wartet auf die Schritte darüber.
  open: Einstellungen öffnen
  stale: Diese Prüfungen stammen aus der Zeit, als Bridle noch antwortete, und stimmen vielleicht nicht mehr.
  outOfDate: Veraltet
  notInCharge: Nicht alles, was zu Assist gesagt wird, läuft über Bridle.
  openSetUp: Einrichtung öffnen
  fixes:
    add_integration: Integration hinzufügen
    switch_assistant: Bridle im bevorzugten Assistenten nutzen
    create_assistant: Einen eigenen Bridle-Assistenten bevorzugen
    stop_local: Lokale Verarbeitung ausschalten
    enable_agent: Agent aktivieren
    turn_on: Ausführung einschalten
  prompt:
    title: Namen für die Spracherkennung
    help: Wenn Whisper deine Räume oder Geräte falsch versteht, trage dies in seinen Einstellungen als „Initial prompt“ ein und starte es neu. Kopiere es nach dem Umbenennen erneut.
    copy: Kopieren
    copied: Kopiert
  statuses: { ok: Bereit, warning: Bitte prüfen, fault: Funktioniert nicht }
  steps:
    home_assistant: Home Assistant
    bridge: Bridge
    pipeline: Sprachassistent
    exposure: Freigegebene Geräte
    model: Modell
    execution: Schalter Ausführung
    devices: Direkte Geräte
    mqtt: MQTT
    matter: Matter
    miot: MIoT
    installation: Installation der Bridge
    policy: Sicherheitsregeln
    memory: Freier Arbeitsspeicher
    storage: Speicher
    traces: Traces
    scripts: Skripte und Intents
    repairs: Teile der Bridge
    fallback: Ersatzagent
  checks:
    pipeline:disabled:
      - Bridles Konversationsagent ist deaktiviert.
      - Aktiviere ihn unter Einstellungen > Geräte & Dienste > Bridle.
    pipeline:other:
      - Der bevorzugte Sprachassistent nutzt Bridle nicht. Seine Befehle umgehen die Sicherheitsregeln.
      - Wähle unter Einstellungen > Sprachassistenten Bridle als seinen Konversationsagenten.
    pipeline:unread:
      - Die Bridge kann deine Sprachassistenten nicht lesen.
      - Wähle Bridle unter Einstellungen > Sprachassistenten und schalte die lokale Verarbeitung von Befehlen aus.
    model:absent:
      - Kein Modellserver gefunden, daher nutzt Bridle nur Regeln.
      - Starte Bridle Model oder Ollama, oder setze model_url. Wenn dir Regeln genügen, schalte use_model aus.
    fallback:ok:
      - Was Bridle nicht beantworten kann, geht an den Ersatzagenten. Seine Antworten werden nicht geprüft.
    fallback:warning:
      - Der Ersatzagent wird nicht genutzt.
      - Setze fallback_agent auf einen Konversationsagenten, der Home Assistant nicht steuern kann.
    scripts:warning:
      - Diese Skripte kann Bridle nicht vollständig lesen.
      - Wenn eines davon aufschließt, öffnet oder unscharf schaltet, lege dafür eine Sicherheitsregel an.
    repairs:warning:
      - Teile der Bridge funktionieren nicht.
      - Sieh unter Einstellungen > System > Reparaturen nach.
    home_assistant:ok:
      - Mit Home Assistant verbunden.
    home_assistant:fault:
      - Home Assistant ist nicht erreichbar.
      - Prüfe, ob es läuft. Prüfe im Einzelbetrieb ha_url und ob ha_token einem Administrator gehört.
    bridge:ok:
      - Die Bridge ist verbunden.
    bridge:warning:
      - Die Bridge hat eine andere Version oder ist noch nicht verbunden.
      - Starte Home Assistant neu. Führe im Einzelbetrieb vorher bridle install-bridge aus.
    bridge:fault:
      - Die Bridle-Integration ist noch nicht verfügbar.
      - Starte Home Assistant neu und füge Bridle unter Einstellungen > Geräte & Dienste hinzu. Es kann nur ein Bridle verbunden sein.
    pipeline:ok:
      - Ein Sprachassistent nutzt Bridle.
    pipeline:warning:
      - Manche Befehle umgehen Bridles Sicherheitsregeln.
      - Schalte unter Einstellungen > Sprachassistenten die lokale Verarbeitung von Befehlen aus.
    pipeline:fault:
      - Noch kein Sprachassistent nutzt Bridle.
      - Öffne unter Einstellungen > Sprachassistenten einen Assistenten und wähle Bridle als Konversationsagenten.
    exposure:ok:
      - Für Assist sind Entitäten freigegeben.
    exposure:warning:
      - Für Assist ist keine Entität freigegeben.
      - Gib unter Einstellungen > Sprachassistenten die Geräte frei, die Bridle nutzen darf.
    execution:ok:
      - Die Ausführung ist an.
    execution:warning:
      - Die Ausführung ist aus, daher ist jeder Befehl ein Probelauf.
      - Schalte sie unter Einstellungen > Geräte & Dienste > Bridle ein.
    execution:standalone:
      - Die Ausführung ist aus, daher ist jeder Befehl ein Probelauf.
      - "Führe aus: bridle execution on"
    model:off:
      - Es ist kein Modell eingestellt, daher nutzt Bridle nur Regeln.
    model:ready:
      - Das Modell ist geladen.
    model:connecting:
      - Verbindung zum Modellserver wird aufgebaut. So lange antworten die Regeln.
    model:loading:
      - Das Modell wird geladen. So lange antworten die Regeln.
    model:pulling:
      - Das Modell wird heruntergeladen. So lange antworten die Regeln.
    model:unloaded:
      - Das Modell wurde entladen, weil der Arbeitsspeicher knapp ist.
      - Stoppe andere Add-ons, oder betreibe das Modell auf einem anderen Rechner und setze model_url.
    model:resting:
      - Das Modell ist mehrmals gescheitert oder war zu langsam.
      - Sieh im Protokoll des Modellservers nach.
    model:unavailable:
      - Das Modell ist nicht verfügbar. Die Regeln arbeiten weiter.
      - Starte den Modellserver, oder prüfe Modellname, model_url und model_api. Wenn dir Regeln genügen, schalte use_model aus.
    memory:ok:
      - Es ist genug Arbeitsspeicher frei.
    memory:warning:
      - Der Arbeitsspeicher ist knapp.
      - Stoppe andere Programme.
    memory:fault:
      - Der Arbeitsspeicher ist fast voll.
      - Stoppe andere Add-ons, oder betreibe das Modell auf einem anderen Rechner und setze model_url.
    policy:ok:
      - Die Sicherheitsregeln gelten.
    policy:warning:
      - Eine Regel tut vielleicht nicht, was du wolltest.
      - Ändere sie unter Geräte mit „Regeln bearbeiten“.
    policy:fault:
      - Die Regeldatei hat einen Fehler.
      - Korrigiere sie unter Geräte mit „Regeln bearbeiten“.
    storage:ok:
      - Gedächtnis und Zeitpläne sind gespeichert.
    installation:warning:
      - Die Bridge konnte nicht installiert werden.
      - Behebe die genannte Ursache und starte Bridle neu.
    traces:ok:
      - Traces werden gespeichert.
    traces:warning:
      - Traces können nicht geschrieben werden. Befehle funktionieren weiter.
      - Schaffe Speicherplatz, oder mache den Datenordner beschreibbar.
try:
  title: Einen Satz testen
  sentence: Satz
  room: Gesagt in
  anyLanguage: Wie getippt
  dryRun: Probelauf
  dryHelp: Nichts wird geschaltet, gelernt oder geplant.
  liveHelp: Die Geräte werden wirklich geschaltet.
  send: Senden
  yes: Ja
  no: Nein
  restart: Neues Gespräch
  empty: Sende einen Satz, um jede Stufe zu sehen, die er durchläuft.
  examples:
    - Mach das Licht an
    - Schließe die Haustür auf
    - Welche Lichter sind an?
  open: Trace öffnen
  ended: Das Gespräch endet hier. Was folgt, beginnt von vorn.
traces:
  search: Sätze, Antworten und Regeln durchsuchen
  outcome: Ergebnis
  all: Alle Ergebnisse
  live: Live
  reconnecting: Verbindung wird aufgebaut…
  empty: Noch keine Anfragen. Sprich mit Assist, oder teste hier einen Satz.
  noMatch: Keine Anfrage passt.
  off: Traces sind aus. Setze trace_days in Bridles Optionen, um Anfragen aufzuzeichnen und ihre Stufen zu sehen.
  choose: Wähle eine Anfrage, um zu sehen, wie sie entschieden wurde.
  back: Alle Traces
  kept: { one: "{1} Tag aufbewahrt, derzeit {2}.", other: "{1} Tage aufbewahrt, derzeit {2}." }
  inMemory: Die Demo hält sie nur im Arbeitsspeicher.
  erase: Alle löschen
  eraseQuestion: Alle Traces löschen? Das lässt sich nicht rückgängig machen.
trace:
  decidedBy: Hier entschieden
  stages: Stufen
  cause: Ursache
  nothing: Nichts aufgezeichnet
  it: Das letzte Gerät
  anyDevice: Kein Gerät genannt
  passed: Bestanden
  noMatch: Kein Treffer
  noCommand: Kein lesbarer Befehl
  nothingRecalled: Nichts im Gedächtnis
  question: Als Frage gelesen
  about: Eine Frage zu „{1}“
  evidence:
    states: Aktuelle Zustände
    history: Verlauf
    calendar: Kalender
    list: Listen
    clock: Die Uhr
    forecast: Die Vorhersage
    past_request: Eine frühere Anfrage
    arithmetic: Rechnung
  several: "Mehrere passen: {1}"
  answer: "Die Antwort auf die Rückfrage: {1}"
  grounded: Das Gesagte stützt es
  ungrounded: Das Gesagte stützt es nicht
  invalid: Ungültig
  tokens: Etwa {1} Tokens
  results:
    done: angenommen
    refused: abgelehnt
    failed: fehlgeschlagen
    unknown: Ausgang unbekannt
    dry_run: nicht gesendet
  reached: Neuen Zustand erreicht
  notReached: Neuen Zustand nicht erreicht
  redacted: Aus diesem Satz wurde ein Geheimnis gestrichen, daher läuft eine Wiederholung mit anderen Worten.
  misheard: Dem Klang nach „{1}“ als „{2}“ verstanden
mend:
  title: Korrigieren
  alias: Alias hinzufügen
  phrase: Gesagter Name
  device: Gemeintes Gerät
  choose: Auswählen…
  aliasAdded: „{1}“ steht jetzt für {2}.
  replay: Wiederholen
  replayWith: Neu entscheiden mit
  bases:
    current: Heutigen Regeln und Gedächtnis
    recorded: Dem Aufgezeichneten
    live: Dem heutigen Stand und dem echten Modell
  statuses:
    identical: In jeder Stufe gleich. Nichts wurde ausgeführt.
    same_decision: Dieselbe Entscheidung auf anderem Weg. Nichts wurde ausgeführt.
    different: Es würde anders ausgehen. Nichts wurde ausgeführt.
    skipped: "Diese Anfrage lässt sich nicht wiederholen: Ihre Grundlage ist nicht gespeichert."
  stageStatuses: { same: gleich, changed: geändert, added: jetzt erreicht, removed: nicht mehr erreicht }
  before: Damals
  after: Jetzt
  save: Als Testfall speichern
  expected: Richtig wäre gewesen
  asRecorded: Wie entschieden
  state: Zustand danach
  saved: "Heruntergeladen. Ausführen mit: bridle eval {1}"
  unexposed: Ein Gerät erscheint hier, sobald es für Assist freigegeben ist.
  replace: Ersetzen
  notInSentence: Diese Worte kommen im Satz nicht vor, daher ändert der Alias nichts daran.
  works: Jetzt funktioniert es. Nichts wurde ausgeführt.
  stillNot: Es funktioniert noch nicht. Die Antwort nennt den Grund.
  refusals:
    taught: Diese Worte stehen schon für {1}.
    name: So heißt schon {1}. Benenne das in Home Assistant um, oder wähle andere Worte.
    words: Bridle liest diese Worte als Befehl, Raum, Zahl oder Antwort. Gib nur den Namen ein, ohne den Rest des Satzes.
    long: Ein Alias darf höchstens 40 Zeichen haben.
    empty: Ein Alias braucht Buchstaben oder Ziffern.
misses:
  title: Was im Haushalt nicht verstanden wurde
  help: { one: "Aus {1} Anfrage.", other: "Aus den letzten {1} Anfragen, das Häufigste zuerst." }
  empty: Nichts wurde missverstanden.
  mended: Funktioniert jetzt
  command: Was passieren soll
  room: Raum
  inHomeAssistant: Wähle den Raum in Home Assistant unter Einstellungen, Geräte & Dienste.
  otherFix: Anders beheben
  causes:
    alias: Kein Gerät heißt „{1}“.
    default: Mehrere Geräte passen, daher fragt Bridle nach.
    room: "{1} ist keinem Raum zugeordnet."
    speaker: Das Gerät, das zugehört hat, ist keinem Raum zugeordnet.
    routine: Bridle kennt für diese Worte keine Bedeutung.
  fixes:
    default: Zum Standard machen
    room: Diesem Raum zuordnen
    routine: Zur Routine machen
names:
  title: Namen, die Ärger machen werden
  none: Kein Name sieht schwierig aus.
  roomless: Ohne Raum
  roomlessHelp: Befehle für einen Raum übergehen diese Geräte. Gib jedem in Home Assistant einen Raum.
  unpronounceable: Schwer auszusprechen
  unpronounceableHelp: Diese Namen würde niemand sagen. Benenne die Geräte um, oder gib ihnen einen Alias.
  alike: Klingen ähnlich
  alikeHelp: Die Spracherkennung kann sie verwechseln. Benenne aus jedem Paar eines um.
devices:
  search: Geräte und Räume durchsuchen
  heldBack: Nur eingeschränkte
  count: { one: "{1} Gerät", other: "{1} Geräte" }
  empty: Bridle sieht keine Geräte. Gib in Home Assistant welche für Assist frei.
  noMatch: Kein Gerät passt.
  readOnly: Nur Fragen
  aliases: Heißt auch
  policy: Regeln
  member: weil es {1} enthält
  narrowed: begrenzt auf {1}
  sometimes: "für manche Sprecher oder Zeiten: {2|begrenzt}, durch „{1}“"
  collisions: Doppelte Namen
  sameRoom: Auch der Raum unterscheidet sie nicht. Benenne eines um, oder gib ihm einen Alias.
  otherRooms: Bridle nimmt das im Raum des Sprechers oder fragt nach.
  atValue: "nur bei {1}; sonst: {2}"
  noValue: deine Bereiche lassen keinen Wert übrig
  forNow: "zu dieser Tageszeit; sonst: {1}"
policy:
  edit: Regeln bearbeiten
  text: Deine Regeln, in YAML
  help: Von deinen passenden Regeln gilt die strengste. Passt keine, gilt der Standard.
  broken: Die Regeldatei ist nicht lesbar.
  line: Zeile {1}
  overruled: "Über diese Aktion entscheidet weiter eine strengere Regel:"
  preview: Frühere Anfragen
  checking: Frühere Anfragen werden wiederholt…
  none: Es gibt keine früheren Anfragen zum Vergleich.
  same:
    one: "{1} frühere Anfrage geprüft: Sie wäre nicht anders ausgegangen."
    other: "{1} frühere Anfragen geprüft: Keine wäre anders ausgegangen."
  different:
    { one: "{1} von {2} wäre anders ausgegangen.", other: "{1} von {2} früheren Anfragen wären anders ausgegangen." }
  save: Regeln speichern
  saved: Die Regeln sind gespeichert und gelten.
  discardQuestion: Deine Änderungen an den Regeln verwerfen?
  discard: Verwerfen
  idle: Regeln zum Nachprüfen
  loosens:
    { one: "Diese Änderung lockert {1} geschützte Aktion.", other: "Diese Änderung lockert {1} geschützte Aktionen." }
  ruleGone: "Nicht mehr eingeschränkt durch: {1}"
  sometimes: für manche Sprecher, Zeiten oder Werte
  andMore: und {1} weitere
  unreadable: Die Datei ist so nicht lesbar. Das hier ließ sich aus ihr lesen, oder es sind die letzten gültigen Regeln. Bitte prüfe sie. Beim Speichern bleibt eine Kopie der Datei daneben liegen.
  restored: Das ist dein ungespeicherter Text von vorhin.
  changedElsewhere: Die Datei wurde während deiner Bearbeitung an anderer Stelle geändert. Nichts wurde gespeichert.
  theirs: Die Datei, wie sie jetzt ist
  keepMine: Meinen Text behalten
  takeTheirs: Datei laden
  saving: Wird gespeichert…
  unsure: Bridle hat nicht geantwortet, daher ist unklar, ob die Regeln gespeichert sind. Dein Text bleibt erhalten.
  warnings:
    unknown: Assist kennt nichts namens {1}.
    renamed: "{1} heißt jetzt {2}."
    not_an_id: „{1}“ ist nicht die ID eines Benutzers oder Satelliten.
    sweeping: Diese Regel nennt weder Entität noch Domäne noch Aktion und ersetzt daher auch den Standard für Schlösser, Alarm und Gas.
    no_match: Diese Regel trifft in diesem Zuhause auf nichts zu.
    no_action: "Diese Regel trifft auf nichts zu. Ihre Geräte haben diese Aktionen: {1}."
    no_value: Mit diesem Bereich bleibt für {1} kein Wert übrig.
  inForce: Gültig
  drafted: Mit dieser Änderung
memory:
  lessons: Dauerhaft gelernt
  noLessons: Noch nichts. Sag „Nenn die Stehlampe Luna“, oder füge aus einem Trace einen Alias hinzu.
  kinds: { alias: Alias, preference: Vorliebe, phrase: Bestätigter Satz, misheard: Verhörte Worte }
  forgetQuestion: „{1}“ vergessen?
  schedules: Timer, Wecker, Erinnerungen, Zeitpläne und Routinen
  noSchedules: Es ist nichts geplant. Sag „Mach in zehn Minuten das Licht aus“.
  cancelQuestion: „{1}“ löschen?
  cancelEndQuestion: "Das beendet etwas. Wenn du es löschst, bleibt das Gerät, wie es ist, und dies passiert nie: {1}. Trotzdem löschen?"
  pendingKinds: { timer: Timer, alarm: Wecker, reminder: Erinnerung, schedule: Zeitplan, routine: Routine }
  isEnd: Beendet etwas
  ringing: Klingelt
  paused: Angehalten, noch {1}
  when: "Einmal, wenn {1}"
  whenever: "Immer wenn {1}"
  repeats: "{1}, wiederholt am {2}"
  edit: Bearbeiten
  save: Speichern
  fields:
    name: Name
    words: Text
    phrase: Stichwort
    at: Nächstes Mal
    days: Wiederholen am
    minutes: Minuten ab jetzt
    always: Jedes Mal, wenn es passiert
health:
  window: Zeitraum
  windows: { "1": Letzte Stunde, "24": Letzte 24 Stunden, "168": Letzte 7 Tage }
  requests: Anfragen
  median: Median
  slowest: 95. Perzentil
  modelShare: Brauchten das Modell
  resident: Bridles Arbeitsspeicher
  latency: Antwortzeit
  outcomes: Ergebnisse
  share: Regeln und Modell
  pressure: Speicherdruck
  pressures: { normal: "Frei, normal", tight: "Frei, knapp", critical: "Frei, kritisch" }
  noData: Keine Daten für diesen Zeitraum.
  figures: Zahlen
  period: Ab
eval:
  title: Prüflauf
  help: Führt die Testfälle der Freigabeprüfung in simulierten Haushalten aus. Deine Geräte bleiben unberührt.
  run: Prüflauf starten
  withModel: Das echte Modell fragen
  progress: "{1} von {2} Fällen"
  passed: Die Prüfung ist bestanden.
  failed: Die Prüfung ist nicht bestanden.
  all: Alle
  noData: keine Daten
  categories: Nach Kategorie
  failures: { one: "{1} Fall nicht bestanden", other: "{1} Fälle nicht bestanden" }
  scores:
    cases: Fälle
    pass_rate: Bestanden
    intent_accuracy: Richtige Absicht
    slot_accuracy: Richtige Werte
    false_allows: Fälschlich erlaubt
    wrong_device_actions: Falsches Gerät geschaltet
    schema_valid_rate: Gültige Modellausgabe
    dead_loop_rate: Endlosschleifen
    retry_rate: Neue Versuche
    fallback_rate: Rückgriffe
    low_memory_degrade_count: Einschränkungen bei Speichermangel
    trace_coverage: Trace-Abdeckung
    latency_ms: Antwortzeit, Median / 95.
