# The panel's and the card's words, under the keys of en.ts and en-decisions.ts. {1} and {2} are a function's arguments.

outcomes:
  done: Gedaan
  answered: Beantwoord
  clarify: Gevraagd welke
  confirm: Eerst gevraagd
  scheduled: Gepland
  dry_run: Proef
  refused: Geweigerd
  failed: Mislukt
sources:
  rules: Regels
  memory: Geheugen
  recogniser: Home Assistant
  model: Model
  fallback: Reserveagent, ongecontroleerd
  schedule: Planning
stages:
  guard: Invoercontrole
  rules: Regelparser
  memory: Geheugen
  recogniser: Herkenner van Home Assistant
  context: Contextopbouw
  model: Model
  governor: Uitvoerbewaking
  schema: Schema
  grounding: Onderbouwing
  question: Vraag
  evidence: Gegevens
  fallback: Reserveagent
  normaliser: Normalisatie
  registry: Register
  gate: Beleidscontrole
  planner: Planner
  executor: Uitvoerder
  agent: Agent
card:
  name: Bridle-verzoeken
  description: Recente spraakverzoeken en wat Bridle besliste, live. Voor beheerders.
  empty: Nog geen verzoeken. Ze verschijnen hier zodra ze worden uitgesproken, als traces aan staan.
  adminsOnly: Alleen beheerders kunnen de verzoeken van Bridle zien.
  unreachable: De Bridle-integratie antwoordt niet. Nieuwe poging…
  loading: Laden…
  open: Bridle openen
  unanswered: Een verzoek dat Bridle niet beantwoordde
  repairs: Reparaties openen
  title: Titel
  limit: Aantal verzoeken
  rules:
    owner: Jouw regel
    default: Standaardbeleid
    gate: Veiligheidsgrens
  warnings:
    not_connected: Bridle draait niet of kan Home Assistant niet bereiken. Spraakopdrachten krijgen geen antwoord.
    not_answering: Bridle antwoordt niet meer. Herstart het.
    token_revoked: Het toegangstoken van Bridle is ingetrokken. Spraakopdrachten krijgen geen antwoord.
    not_loaded: De Bridle-integratie draait niet.
    agent_disabled: De gespreksagent van Bridle is uitgeschakeld, dus geen spraakassistent kan hem gebruiken.
    other_agent: De voorkeursassistent gebruikt Bridle niet. Zijn opdrachten omzeilen het beleid.
    prefer_local_intents: Opdrachten worden bij voorkeur lokaal afgehandeld. Sommige omzeilen het beleid.
name: Nederlands
language: Taal
demo: Demohuis
loading: Laden…
working: Bezig…
retry: Opnieuw proberen
cancel: Annuleren
delete: Verwijderen
more: Meer tonen
noRoom: Geen ruimte
ownerRule: Jouw regel “{1}”
tabs:
  setup: Instellen
  try: Proberen
  traces: Traces
  misses: Gemist
  devices: Apparaten
  memory: Geheugen
  health: Status
token:
  title: Aanmelden
  help: Vul het API-token van Bridle in. Het wordt bewaard tot dit tabblad sluit.
  where: Het staat in het bestand api-token in de gegevensmap van Bridle, standaard ~/.local/share/bridle, en het logboek noemt bij elke start het volledige pad. Heb je BRIDLE_API_TOKEN ingesteld, vul dan dat in.
  label: API-token
  wrong: Dat is niet het juiste token.
errors:
  unreachable: Bridle antwoordt niet. Controleer of het draait.
  not_admin: Alleen beheerders kunnen dit paneel gebruiken.
  token_required: Het API-token ontbreekt of is onjuist. Laad de pagina opnieuw om het in te vullen.
  unavailable: Dat kan nu even niet.
  not_found: Het is er niet meer.
  conflict: Het is intussen ergens anders gewijzigd.
  rejected: Dat is niet geaccepteerd.
  bad_request: Dat is niet geaccepteerd.
  too_large: Dat is te lang.
  busy: Bridle is bezig. Probeer het zo opnieuw.
  internal_error: Er ging iets mis.
levels:
  allow: Toestaan
  confirm: Eerst vragen
  dry_run: Proef
  deny: Weigeren
actions:
  turn_on: Aanzetten
  turn_off: Uitzetten
  open: Openen
  close: Sluiten
  stop: Stoppen
  lock: Vergrendelen
  unlock: Ontgrendelen
  play: Afspelen
  pause: Pauzeren
  next: Volgende
  previous: Vorige
  mute: Dempen
  unmute: Dempen opheffen
  start: Starten
  dock: Naar basisstation
  run: Uitvoeren
  disarm: Uitschakelen
  set: Instellen
  brightness: Helderheid
  color_temperature: Kleurtemperatuur
  position: Positie
  speed: Snelheid
  temperature: Temperatuur
  humidity: Luchtvochtigheid
  volume: Volume
  value: Waarde
  color: Kleur
  mode: Modus
  fan_mode: Ventilatorstand
  preset: Voorinstelling
  source: Bron
  option: Optie
  arm: Inschakelen
  add_item: Item toevoegen
  complete_item: Item afvinken
  remove_item: Item verwijderen
  tilt: Kantelen
  swing: Zwenken
  direction: Richting
  effect: Effect
  shuffle: Shuffle
  repeat: Herhalen
  announce: Omroepen
  add_event: Afspraak toevoegen
  reset: Resetten
  flash: Knipperen
  play_media: Afspelen op naam
  seek: Spoelen
  join: Aan groep toevoegen
  unjoin: Groep verlaten
  channel: Kanaal
  run_with: Uitvoeren met waarden
  set_time: Tijd instellen
  start_for: Starten voor een tijd
  clean_area: Ruimte schoonmaken
states:
  "on": Aan
  "off": Uit
  open: Open
  closed: Dicht
  opening: Gaat open
  closing: Gaat dicht
  locked: Op slot
  unlocked: Van het slot
  playing: Speelt
  paused: Gepauzeerd
  idle: Inactief
  docked: Op basisstation
  cleaning: Maakt schoon
  cool: Koelen
  heat: Verwarmen
  disarmed: Uitgeschakeld
  armed_home: Ingeschakeld, thuis
  armed_away: Ingeschakeld, afwezig
  home: Thuis
  not_home: Afwezig
  unavailable: Niet beschikbaar
  unknown: Onbekend
  fan_only: Alleen ventilator
  dry: Drogen
  auto: Automatisch
  heat_cool: Verwarmen of koelen
  eco: Eco
  low: Laag
  medium: Gemiddeld
  high: Hoog
  locking: Gaat op slot
  unlocking: Gaat van het slot
  jammed: Vastgelopen
  standby: Stand-by
  returning: Keert terug
  mowing: Maait
  error: Fout
  armed_night: Ingeschakeld, nacht
  armed_vacation: Ingeschakeld, vakantie
  triggered: Afgegaan
  sunny: Zonnig
  clear_night: Heldere nacht
  partlycloudy: Half bewolkt
  cloudy: Bewolkt
  rainy: Regen
  snowy: Sneeuw
rules:
  default:allow: Geen regel houdt het tegen
  default:unlock: Ontgrendelen wordt eerst bevestigd
  default:open-door: Een deur, poort of garage openen wordt eerst bevestigd
  default:open-garage-shutter: Het rolluik van een garage openen wordt eerst bevestigd
  default:camera-off: Een camera uitzetten wordt eerst bevestigd
  default:sound-siren: Een sirene laten afgaan wordt eerst bevestigd
  default:risky-name-on: De naam wijst op een deur, slot, alarm, gas of oven
  default:risky-name-off: De naam wijst op een slot, alarm of camera
  default:risky-name-run: De naam wijst op een deur, slot, alarm, gas of oven
  default:risky-name-open: De naam wijst op een deur, slot, alarm, gas of oven
  default:disarm: Een alarm wordt niet met de stem uitgeschakeld
  default:open-gas-valve: Een gaskraan wordt niet met de stem geopend
  default:detector-off: Een rook- of gasmelder wordt niet met de stem uitgezet
  gate:policy-broken: Het beleidsbestand is kapot, dus alles wordt geweigerd
  gate:devices-per-sentence: Te veel apparaten voor één zin
  gate:several-risky: Meerdere riskante acties in één zin
  gate:unattended: Er zou niemand zijn om het te bevestigen
  gate:offline: Home Assistant is weg, dus riskante acties wachten
  gate:per-speaker: Te veel opdrachten van één spreker
  gate:per-device: Te veel opdrachten voor één apparaat
  gate:not-exposed: Het is niet beschikbaar gesteld aan Assist
  gate:unlisted-service: Geen apparaatdefinitie noemt die service
  gate:unlisted-intent: Die intent staat niet op de lijst
setup:
  ready: Alles is in orde.
  left:
    one: "{1} stap vraagt aandacht."
    other: "{1} stappen vragen aandacht."
  demo: "Dit is het demohuis: de apparaten zijn gesimuleerd en Home Assistant is niet nodig."
  waiting: Wacht op de stappen hierboven.
  open: Instellingen openen
  stale: Deze controles zijn van voordat Bridle stopte met antwoorden en kloppen mogelijk niet meer.
  outOfDate: Verouderd
  notInCharge: Bridle gaat niet over alles wat tegen Assist wordt gezegd.
  openSetUp: Instellen openen
  fixes:
    add_integration: Integratie toevoegen
    switch_assistant: Bridle in de voorkeursassistent gebruiken
    create_assistant: Een aparte Bridle-assistent de voorkeur geven
    stop_local: Lokaal afhandelen uitzetten
    enable_agent: Agent inschakelen
    turn_on: Uitvoering aanzetten
  prompt:
    title: Namen voor spraakherkenning
    help: Verstaat Whisper je ruimtes of apparaten verkeerd, probeer dit dan als “Initial prompt” in de instellingen en herstart het. Kopieer het opnieuw nadat je iets hebt hernoemd.
    copy: Kopiëren
    copied: Gekopieerd
  statuses:
    ok: Gereed
    warning: Vraagt aandacht
    fault: Werkt niet
  steps:
    home_assistant: Home Assistant
    bridge: Brug
    pipeline: Spraakassistent
    exposure: Beschikbaar gestelde apparaten
    model: Model
    execution: Schakelaar Uitvoering
    devices: Rechtstreekse apparaten
    mqtt: MQTT
    matter: Matter
    miot: MIoT
    installation: Installatie van de brug
    policy: Beleid
    memory: Vrij geheugen
    storage: Opslag
    traces: Traces
    scripts: Scripts en intents
    repairs: Onderdelen van de brug
    fallback: Reserveagent
  checks:
    pipeline:disabled:
      - De gespreksagent van Bridle is uitgeschakeld.
      - Schakel hem in onder Instellingen > Apparaten en diensten > Bridle.
    pipeline:other:
      - De voorkeursassistent gebruikt Bridle niet, dus zijn opdrachten omzeilen het beleid.
      - Kies Bridle als gespreksagent onder Instellingen > Spraakassistenten.
    pipeline:unread:
      - De brug kan de spraakassistenten niet lezen.
      - Kies Bridle onder Instellingen > Spraakassistenten, en zet lokaal afhandelen uit.
    model:absent:
      - Er is geen modelserver gevonden, dus alleen de regels worden gebruikt.
      - Start Bridle Model of Ollama, of stel model_url in. Zet use_model uit om alleen de regels te gebruiken.
    fallback:ok:
      - Wat Bridle niet kan beantwoorden, gaat naar de reserveagent. Zijn antwoorden worden niet gecontroleerd.
    fallback:warning:
      - De reserveagent wordt niet gebruikt.
      - Kies bij fallback_agent een gespreksagent die Home Assistant niet kan bedienen.
    scripts:warning:
      - Sommige scripts kan Bridle niet helemaal lezen.
      - Voeg een regel aan het beleid toe als ze iets kunnen ontgrendelen, openen of uitschakelen.
    repairs:warning:
      - Een deel van de brug werkt niet.
      - Kijk onder Instellingen > Systeem > Reparaties.
    home_assistant:ok:
      - Verbonden met Home Assistant.
    home_assistant:fault:
      - Home Assistant is niet bereikbaar.
      - Controleer of het draait. Draait Bridle zelfstandig, controleer dan ha_url en het ha_token van een beheerder.
    bridge:ok:
      - De brug is verbonden.
    bridge:warning:
      - De brug heeft een andere versie of is nog niet verbonden.
      - Herstart Home Assistant. Draait Bridle zelfstandig, voer dan eerst bridle install-bridge uit.
    bridge:fault:
      - De Bridle-integratie is nog niet beschikbaar.
      - Herstart Home Assistant en voeg Bridle toe onder Instellingen > Apparaten en diensten. Er kan maar één Bridle tegelijk verbonden zijn.
    pipeline:ok:
      - Een spraakassistent gebruikt Bridle.
    pipeline:warning:
      - Sommige opdrachten omzeilen het beleid van Bridle.
      - Zet lokaal afhandelen van opdrachten uit onder Instellingen > Spraakassistenten.
    pipeline:fault:
      - Geen enkele spraakassistent gebruikt Bridle.
      - Open een assistent onder Instellingen > Spraakassistenten en kies Bridle als gespreksagent.
    exposure:ok:
      - Er zijn entiteiten beschikbaar gesteld aan Assist.
    exposure:warning:
      - Er is niets beschikbaar gesteld aan Assist.
      - Stel de apparaten voor Bridle beschikbaar onder Instellingen > Spraakassistenten.
    execution:ok:
      - De schakelaar Uitvoering staat aan.
    execution:warning:
      - De schakelaar Uitvoering staat uit, dus elke opdracht is een proef.
      - Zet hem aan onder Instellingen > Apparaten en diensten > Bridle.
    execution:standalone:
      - De schakelaar Uitvoering staat uit, dus elke opdracht is een proef.
      - "Voer uit: bridle execution on"
    model:off:
      - Er is geen model ingesteld, dus alleen de regels worden gebruikt.
    model:ready:
      - Het model is geladen.
    model:connecting:
      - Verbinden met de modelserver. Intussen werken de regels.
    model:loading:
      - Het model wordt geladen. Intussen werken de regels.
    model:pulling:
      - Het model wordt gedownload. Intussen werken de regels.
    model:unloaded:
      - Het model is uit het geheugen gehaald omdat dat krap is.
      - Stop andere add-ons, of draai het model op een ander apparaat en stel model_url in.
    model:resting:
      - Het model faalt steeds of is te traag.
      - Bekijk het logboek van de modelserver.
    model:unavailable:
      - Het model is niet beschikbaar. De regels blijven werken.
      - Start de modelserver, of controleer de modelnaam, model_url en model_api. Zet use_model uit om alleen de regels te gebruiken.
    memory:ok:
      - Er is genoeg geheugen.
    memory:warning:
      - Het geheugen is krap.
      - Stop andere programma's.
    memory:fault:
      - Het geheugen is bijna op.
      - Stop andere add-ons, of draai het model op een ander apparaat en stel model_url in.
    policy:ok:
      - Het beleid is van kracht.
    policy:warning:
      - Sommige regels doen misschien niet wat je bedoelt.
      - Pas ze aan onder Apparaten > Beleid bewerken.
    policy:fault:
      - Er staat een fout in het beleidsbestand.
      - Herstel die onder Apparaten > Beleid bewerken.
    storage:ok:
      - Geheugen en planningen zijn opgeslagen.
    installation:warning:
      - De brug kon niet worden geïnstalleerd.
      - Verhelp de oorzaak hierboven en herstart Bridle.
    traces:ok:
      - De opslag van traces is in orde.
    traces:warning:
      - Traces kunnen niet worden vastgelegd. Opdrachten blijven werken.
      - Maak schijfruimte vrij, of maak de gegevensmap beschrijfbaar.
try:
  title: Probeer een zin
  sentence: Zin
  room: Gezegd in
  anyLanguage: Zoals getypt
  dryRun: Proef
  dryHelp: Er wordt niets bediend, geleerd of gepland.
  liveHelp: Apparaten worden echt bediend.
  send: Versturen
  "yes": Ja
  "no": Nee
  restart: Nieuw gesprek
  empty: Verstuur een zin om elke stap te zien die hij doorloopt.
  examples:
    - Doe het licht aan
    - Haal de voordeur van het slot
    - Welke lampen zijn aan?
  open: Trace openen
  ended: Het gesprek eindigt hier. Wat volgt, begint opnieuw.
traces:
  search: Zoek in zinnen, antwoorden en regels
  outcome: Uitkomst
  all: Alle uitkomsten
  live: Live
  reconnecting: Verbinden…
  empty: Nog geen verzoeken. Praat tegen Assist, of probeer hier een zin.
  noMatch: Geen verzoek gevonden.
  "off": Traces staan uit. Stel trace_days in bij de opties van Bridle om verzoeken en hun stappen vast te leggen.
  choose: Kies een verzoek om te zien hoe erover is beslist.
  back: Alle traces
  kept:
    one: "{1} dag bewaard, nu {2}."
    other: "{1} dagen bewaard, nu {2}."
  inMemory: De demo houdt deze in het geheugen.
  erase: Alles wissen
  eraseQuestion: Alle traces wissen? Dit kan niet ongedaan worden gemaakt.
trace:
  decidedBy: Hier beslist
  stages: Stappen
  cause: Oorzaak
  nothing: Niets vastgelegd
  it: Het laatste apparaat
  anyDevice: Geen apparaat genoemd
  passed: Doorgelaten
  noMatch: Niets gevonden
  noCommand: Geen opdracht die het kan lezen
  nothingRecalled: Niets om op terug te vallen
  question: Gelezen als vraag
  about: Een vraag over “{1}”
  several: "Meerdere passen: {1}"
  answer: "Het antwoord op zijn vraag: {1}"
  grounded: De woorden bevestigen het
  ungrounded: De woorden bevestigen het niet
  invalid: Ongeldig
  tokens: Ongeveer {1} tokens
  reached: Heeft de nieuwe toestand bereikt
  notReached: Heeft de nieuwe toestand niet bereikt
  redacted: Uit deze zin is een geheim geschrapt, dus een herhaling gebruikt andere woorden.
  misheard: Op de klank af is “{1}” opgevat als “{2}”
  evidence:
    states: Huidige toestanden
    history: Geschiedenis
    calendar: Agenda's
    list: Lijsten
    clock: De klok
    forecast: De weersverwachting
    past_request: Een eerder verzoek
    arithmetic: Rekenwerk
  results:
    done: geaccepteerd
    refused: geweigerd
    failed: mislukt
    unknown: uitkomst onbekend
    dry_run: niet verstuurd
mend:
  title: Rechtzetten
  alias: Alias toevoegen
  phrase: Naam die is gezegd
  device: Apparaat dat is bedoeld
  choose: Kies…
  aliasAdded: “{1}” betekent nu {2}.
  replay: Herhalen
  replayWith: Opnieuw beslissen met
  before: Toen
  after: Nu
  save: Opslaan als testgeval
  expected: Het had moeten zijn
  asRecorded: Zoals is beslist
  state: Toestand achteraf
  saved: "Gedownload. Voer het uit met: bridle eval {1}"
  unexposed: Een apparaat staat in de lijst zodra het beschikbaar is gesteld aan Assist.
  replace: Vervangen
  notInSentence: Die woorden staan niet in deze zin, dus de alias verandert er niets aan.
  works: Nu werkt het. Er is niets uitgevoerd.
  stillNot: Het werkt nog niet. Het antwoord zegt waarom.
  bases:
    current: Het huidige beleid en geheugen
    recorded: Wat is vastgelegd
    live: Het huidige, met het echte model
  statuses:
    identical: In elke stap gelijk. Er is niets uitgevoerd.
    same_decision: Dezelfde beslissing, langs een andere weg. Er is niets uitgevoerd.
    different: Het zou anders gaan. Er is niets uitgevoerd.
    skipped: "Dit verzoek kan niet worden herhaald: waarop het is beslist, is niet bewaard."
  stageStatuses:
    same: gelijk
    changed: gewijzigd
    added: nu bereikt
    removed: niet meer bereikt
  refusals:
    taught: Die woorden betekenen al {1}.
    name: Dat is al een naam van {1}. Hernoem dat in Home Assistant, of kies andere woorden.
    words: Bridle leest die woorden als een opdracht, ruimte, getal of antwoord. Vul alleen de naam in, zonder de rest van de zin.
    long: Een alias mag hooguit 40 tekens hebben.
    empty: Een alias moet letters of cijfers bevatten.
misses:
  title: Wat het huishouden niet kon zeggen
  help:
    one: Uit het laatste verzoek.
    other: Uit de laatste {1} verzoeken, de meest voorkomende eerst.
  empty: Er is niets verkeerd begrepen.
  mended: Werkt nu
  command: Wat het moet doen
  room: Ruimte
  inHomeAssistant: Kies de ruimte in Home Assistant, onder Instellingen, Apparaten en diensten.
  otherFix: Op een andere manier oplossen
  causes:
    alias: Geen apparaat heet “{1}”.
    default: Meerdere apparaten passen, dus Bridle vraagt welk.
    room: "{1} staat in geen enkele ruimte."
    speaker: Het apparaat dat het hoorde, staat in geen enkele ruimte.
    routine: Bridle kent geen betekenis voor deze woorden.
  fixes:
    default: Als standaard instellen
    room: In deze ruimte zetten
    routine: Er een routine van maken
names:
  title: Namen die problemen gaan geven
  none: Geen enkele naam lijkt lastig.
  roomless: Zonder ruimte
  roomlessHelp: Opdrachten voor een ruimte slaan deze over. Geef elk een ruimte in Home Assistant.
  unpronounceable: Moeilijk uit te spreken
  unpronounceableHelp: Niemand zegt deze hardop. Hernoem ze, of geef ze een alias.
  alike: Klinken hetzelfde
  alikeHelp: Spraakherkenning kan ze verwisselen. Hernoem er van elk paar één.
devices:
  search: Zoek apparaten en ruimtes
  heldBack: Alleen met een beperking
  count:
    one: "{1} apparaat"
    other: "{1} apparaten"
  empty: Bridle ziet geen apparaten. Stel er in Home Assistant een paar beschikbaar aan Assist.
  noMatch: Geen apparaat gevonden.
  readOnly: Alleen vragen
  aliases: Heet ook
  policy: Beleid
  member: omdat het {1} bevat
  narrowed: beperkt tot {1}
  sometimes: "voor sommige sprekers of tijden: {2|beperkt}, door “{1}”"
  collisions: Namen die botsen
  sameRoom: De ruimte noemen helpt niet. Hernoem er een, of geef het een alias.
  otherRooms: Bridle neemt het apparaat in de ruimte van de spreker, of vraagt welk.
  atValue: "alleen bij {1}, anders: {2}"
  noValue: je bereiken laten geen waarde over
  forNow: "op dit tijdstip, op andere: {1}"
policy:
  inForce: Van kracht
  drafted: Met deze wijziging
  edit: Beleid bewerken
  text: Je regels, in YAML
  help: De strengste van je regels die past, wint. Past er geen, dan geldt de standaard.
  broken: Het beleidsbestand is niet te lezen.
  line: Regel {1}
  overruled: "Een strengere regel beslist nog over deze actie:"
  preview: Eerdere verzoeken
  checking: Eerdere verzoeken worden herhaald…
  none: Er zijn geen eerdere verzoeken om mee te vergelijken.
  same:
    one: "{1} eerder verzoek gecontroleerd: het zou niet anders zijn gegaan."
    other: "{1} eerdere verzoeken gecontroleerd: geen ervan zou anders zijn gegaan."
  different:
    one: "{1} van {2} eerdere verzoeken zou anders zijn gegaan."
    other: "{1} van {2} eerdere verzoeken zouden anders zijn gegaan."
  save: Beleid opslaan
  saved: Het beleid is opgeslagen en van kracht.
  discardQuestion: Je wijzigingen in het beleid weggooien?
  discard: Weggooien
  idle: Regels om na te kijken
  loosens:
    one: Deze wijziging versoepelt {1} beveiligde actie.
    other: Deze wijziging versoepelt {1} beveiligde acties.
  ruleGone: "Niet meer tegengehouden door: {1}"
  sometimes: voor sommige sprekers, tijden of waarden
  andMore: en nog {1}
  unreadable: Het bestand is zo niet te lezen. Dit is wat ervan te maken viel, of anders het laatste goede beleid, dus kijk het na. Bij opslaan blijft een kopie van het bestand ernaast staan.
  restored: Dit is je niet-opgeslagen tekst van eerder.
  changedElsewhere: Het bestand is ergens anders gewijzigd terwijl je het bewerkte. Er is niets opgeslagen.
  theirs: Het bestand zoals het nu is
  keepMine: Mijn tekst behouden
  takeTheirs: Het bestand laden
  saving: Opslaan…
  unsure: Bridle gaf geen antwoord, dus het is onzeker of het beleid is opgeslagen. Je tekst is bewaard.
  warnings:
    unknown: Assist kent niets dat {1} heet.
    renamed: "{1} heet nu {2}."
    not_an_id: “{1}” is niet de ID van een gebruiker of satelliet.
    sweeping: Deze regel noemt geen entiteit, domein of actie, en vervangt dus ook de standaard voor sloten, alarmen en gas.
    no_match: Deze regel past op niets in dit huis.
    no_action: "Deze regel past op niets. De acties van zijn apparaten zijn: {1}."
    no_value: Met dit bereik blijft er geen waarde over voor {1}.
memory:
  lessons: Blijvend geleerd
  noLessons: Nog niets. Zeg “noem de staande lamp Luna”, of voeg vanuit een trace een alias toe.
  forgetQuestion: “{1}” vergeten?
  schedules: Timers, wekkers, herinneringen, planningen en routines
  noSchedules: Er staat niets gepland. Zeg “doe over tien minuten het licht uit”.
  cancelQuestion: “{1}” verwijderen?
  cancelEndQuestion: "Dit beëindigt iets. Als je het verwijdert, blijft het apparaat zoals het is en gebeurt dit nooit: {1}. Toch verwijderen?"
  isEnd: Beëindigt iets
  ringing: Gaat af
  paused: Gepauzeerd, nog {1}
  when: "Eenmalig: {1}"
  whenever: "Elke keer: {1}"
  repeats: "{1}, herhaald op {2}"
  edit: Bewerken
  save: Opslaan
  kinds:
    alias: Alias
    preference: Voorkeur
    phrase: Bevestigde zin
    misheard: Verkeerd verstane woorden
  pendingKinds:
    timer: Timer
    alarm: Wekker
    reminder: Herinnering
    schedule: Planning
    routine: Routine
  fields:
    name: Naam
    words: Woorden
    phrase: Zin
    at: Volgende keer
    days: Herhalen op
    minutes: Minuten vanaf nu
    always: Elke keer dat het gebeurt
health:
  window: Periode
  requests: Verzoeken
  median: Mediaan
  slowest: 95e percentiel
  modelShare: Model nodig
  resident: Geheugen van Bridle
  latency: Reactietijd
  outcomes: Uitkomsten
  share: Regels tegenover model
  pressure: Geheugendruk
  noData: Geen gegevens voor deze periode.
  figures: Cijfers
  period: Vanaf
  windows:
    1: Afgelopen uur
    24: Afgelopen 24 uur
    168: Afgelopen 7 dagen
  pressures:
    normal: Vrij, normaal
    tight: Vrij, krap
    critical: Vrij, kritiek
eval:
  title: Evaluatie
  help: Voert de testgevallen van de releasecontrole uit in gesimuleerde huizen. Je apparaten blijven onaangeroerd.
  run: Evaluatie uitvoeren
  withModel: Het echte model vragen
  progress: "{1} van {2} gevallen"
  passed: De controle slaagt.
  failed: De controle faalt.
  all: Alles
  noData: geen gegevens
  categories: Per categorie
  failures:
    one: "{1} geval is niet geslaagd"
    other: "{1} gevallen zijn niet geslaagd"
  scores:
    cases: Gevallen
    pass_rate: Geslaagd
    intent_accuracy: Juiste intenties
    slot_accuracy: Juiste waarden
    false_allows: Onterecht toegestaan
    wrong_device_actions: Acties op verkeerd apparaat
    schema_valid_rate: Geldige modeluitvoer
    dead_loop_rate: Vastgelopen lussen
    retry_rate: Nieuwe pogingen
    fallback_rate: Terugvallen
    low_memory_degrade_count: Teruggeschaald door geheugentekort
    trace_coverage: Dekking van traces
    latency_ms: Reactietijd, mediaan / 95e
