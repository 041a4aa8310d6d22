# How a time is said. ../en/time.yaml explains the slots.

parts:
  time.phrase: |
    [<time.at>] <time.clock>
    <time.at> <time.bare_hour>
    <time.day>
    <time.part_of_day>
    <time.sun>
    <time.repeat>
    (in|nach) [<time.about>] {delay} | {delay} später
    für [<time.about>|die nächsten|die nächste|weitere|nur] {duration} [lang] | {duration} lang | [für] noch {duration} [lang]
    {duration} {bare=true}
    (für (eine weile|einen moment|ein paar minuten|kurze zeit)|eine (weile|zeit) lang) {vague=true}
    (über|innerhalb von|innerhalb|im (laufe|verlauf) von) [die nächsten|der nächsten] [<time.about>] {fade} [hinweg]
    vor [<time.about>] {ago}
    (in|während) (den|der) (letzten|vergangenen) {duration} {back=true}
    bis [um|zum|zur|gegen] {until}
    von {from} bis [um|zum] {until} | zwischen {from} und {until}

  time.alone: |
    [für|auf] (<time.clock>|<time.bare_hour>)
    [für|auf] {minutes_to} vor {dial} | [für|auf] {minute} nach {dial}
    [für|auf] (<time.day>|<time.repeat>)
    [für|fürs|am] [das] wochenende {days=67}
    [am] morgen früh {day=1} {daypart=am}

  time.moment: |
    [um] (<time.clock>|<time.bare_hour>)
    <time.day> | <time.part_of_day> | <time.sun> | <time.sun_event>

  time.at: (um|gegen|ab) [<time.about>] | [um] punkt
  time.about: etwa | ungefähr | circa | ca | genau | so | rund

  time.bare_hour: "{hour} [{mm}] {bare=true}"
  # "Halb sieben" is 6:30, and in the east and south "viertel sieben" is 6:15 and "dreiviertel sieben" 6:45.
  time.clock: |
    {digital} [uhr] [<time.half>]
    ({hour}|ein {hour=1} {eitherHalf=true}) uhr [{minute}] [<time.half>]
    {hour} <time.half>
    [{minutes_to} [minuten] vor|{minute} [minuten] nach] halb {dial} {minute=-30} [uhr] [<time.half>]
    (viertel (nach|über|ab) {minute=15}|viertel vor {minute=-15}|(drei|3) viertel {minute=-15}|viertel {minute=-45}) {dial} [uhr] [<time.half>]
    ({minute} [minuten] (nach|ab)|{minutes_to} [minuten] vor) ({dial} [uhr] [<time.half>]|mitternacht {hour=24})
    mitternacht {hour=24}
    (um|zu|am|gegen) mittag {hour=12} {daypart=noon}
  time.half: |
    (morgens|früh|in der früh|vormittags|am (morgen|vormittag)) {daypart=am} | mittags {daypart=noon}
    (nachmittags|abends|am (nachmittag|abend)) {daypart=pm} | (nachts|in der nacht) {daypart=night}

  time.part_of_day: <time.half> | <time.day_part>
  time.day_part: (früh|vormittag) {daypart=am} | mittag {daypart=noon} | (nachmittag|abend) {daypart=pm} | nacht {daypart=night}

  time.sun: |
    (bei|zum|zur|mit|mit dem|ab|um|gegen) <time.sun_event>
    ({before} vor|{after} nach) [dem|der] <time.sun_event> | nach [dem] <time.sun_event>
    (wenn|sobald) (die sonne (untergeht|untergegangen ist)|es [draußen] (dunkel (wird|ist)|dämmert)) {sun=sunset}
    (wenn|sobald) (die sonne (aufgeht|aufgegangen ist)|es [draußen] hell wird) {sun=sunrise}
  time.sun_event: |
    (sonnenuntergang|[einbruch der] (dunkelheit|dämmerung)|abenddämmerung) {sun=sunset}
    (sonnenaufgang|tagesanbruch|morgengrauen|morgendämmerung) {sun=sunrise}

  # "Morgen" is the morning after "heute", "am" or a weekday, and otherwise tomorrow.
  time.day: |
    (heute|heut) {day=0} [morgen {daypart=am}|abend {daypart=pm}|nacht {daypart=night}]
    morgen {day=1} | übermorgen {day=2}
    (gestern {day=-1} [morgen {daypart=am}]|vorgestern {day=-2}|(letzte|vergangene) nacht {day=-1} {daypart=night}) {back=true}
    [am] [diesen|(nächsten|kommenden) {coming=true}|(letzten|vergangenen) {back=true}] <time.weekday> [morgen {daypart=am}|<time.day_part>]
    [in] [der] (diese[r] {week=0}|(nächste|kommende)[n|r] {week=1}|(letzte|vergangene)[n|r] {week=-1} {back=true}) woche
    (übers|dieses|an diesem|[am] nächste(s|n) {week=1}|[am] letzte(s|n) {week=-1} {back=true}) wochenende {weekend=true}
    [im|in] (diese(n|m) {months=0}|nächsten {months=1}|letzten {months=-1} {back=true}) monat
    [am|den|dem] (<time.nth>|{date}) <time.month>
    am <time.nth>
    im <time.month>
    [an|am|zu] (heiligabend {month=12} {date=24}|silvester {month=12} {date=31}|neujahr {month=1} {date=1})

  time.repeat: |
    (jeden tag|täglich|alle tage) {repeats=true} [<time.except>]
    (jeden (morgen {daypart=am}|<time.day_part>)|jede nacht {daypart=night}|immer <time.half>) {repeats=true} [<time.except>]
    (jeden|immer [am]|jede woche [am]|wöchentlich [am]) {days} [morgen {daypart=am}|<time.day_part>] [<time.except>]
    [immer] [am|von|an] {several_days} [<time.except>]
    [immer] <time.weekday>s {repeats=true}
    [immer] (unter der woche|an (jedem|allen) (werktag|wochentag|arbeitstag)[en]) {days=12345} [<time.except>]
    (jedes wochenende|immer am wochenende|an den wochenenden) {days=67}
    (jede woche|wöchentlich) {repeats=true}
  time.except: "[,] (außer|aber nicht|nur nicht|bis auf) [am|an] ({except}|wochenende {except=67})"
  time.listed_day: |
    <time.weekday>[s] | (werktag|wochentag|arbeitstag|schultag)[s|e|en] {days=12345} | (wochenenden|wochenends) {days=67}
  time.and: und | , [und]
  time.through: bis

  time.length: |
    ({count}|<time.one> {count=1}) [weitere] <time.unit>
    [<time.one>] halbe[n|r] <time.unit> {count=0.5} | (anderthalb|ein [und] einhalb) <time.unit> {count=1.5}
    {count} [und] (einhalb|eine halbe|halb) <time.unit> {count=0.5}
    [<time.one>] viertel <time.unit> {count=0.25} | [<time.one>] (drei|3) viertel <time.unit> {count=0.75}
    ({count}|<time.one> {count=1}) stunde[n] {unit=3600000} [und] {smaller}
  time.one: ein | eine | einer | einen | einem | ne
  time.unit: |
    (sekunde[n]|sek|sekündig(e|en|er)) {unit=1000}
    (minute[n]|min|minütig(e|en|er)) {unit=60000}
    (stunde[n]|std|stündig(e|en|er)) {unit=3600000}
    tag[e|en] {unit=86400000}
    woche[n] {unit=604800000}

  time.weekday: |
    sonntag {weekday=0} | montag {weekday=1} | dienstag {weekday=2} | mittwoch {weekday=3}
    donnerstag {weekday=4} | freitag {weekday=5} | (samstag|sonnabend) {weekday=6}
  time.month: |
    (januar|jänner) {month=1} | (februar|feber) {month=2} | märz {month=3} | april {month=4} | mai {month=5} | juni {month=6}
    juli {month=7} | august {month=8} | september {month=9} | oktober {month=10} | november {month=11} | dezember {month=12}
  time.nth: ({date} [s] t|<time.ordinal>) (en|er|e)
  time.ordinal: |
    erst {date=1} | zweit {date=2} | dritt {date=3} | viert {date=4} | fünft {date=5}
    sechst {date=6} | siebt {date=7} | acht {date=8} | neunt {date=9} | zehnt {date=10}
    elft {date=11} | zwölft {date=12} | dreizehnt {date=13} | vierzehnt {date=14} | fünfzehnt {date=15}
    sechzehnt {date=16} | siebzehnt {date=17} | achtzehnt {date=18} | neunzehnt {date=19} | zwanzigst {date=20}
    einundzwanzigst {date=21} | zweiundzwanzigst {date=22} | dreiundzwanzigst {date=23} | vierundzwanzigst {date=24} | fünfundzwanzigst {date=25}
    sechsundzwanzigst {date=26} | siebenundzwanzigst {date=27} | achtundzwanzigst {date=28} | neunundzwanzigst {date=29} | dreißigst {date=30}
    einunddreißigst {date=31}
