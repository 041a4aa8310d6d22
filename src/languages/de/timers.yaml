# Timers. The parts that begin with ring_ are in ringing.yaml.

parts:
  timer: timer[s] | count down | eieruhr | küchenuhr | (kurzzeit|küchen|eier) wecker
  timer_named: <ring_called> | (für [<the>]|fürs|zum) {name}
  timer_meant: |
    [<ring_every>] <ring_idle> [<ring_position>] [{size}] [{name}] <timer> <ring_idle> [<timer_named>|{size}|<ring_where>] <ring_idle>
  timer_implied: (ihn|es|das|[<the>] {name}) {implied=true}
  timer_more: "[noch] [weitere|zusätzliche] {length} [mehr|länger|extra]"
  timer_onto: zu | zum | auf | beim | an | dem | für

  answer.timers.length: <ring_want> ({length}|{minutes}) <ring_want> [<timer_named>]
  answer.timers.name: "[<the>] (<ring_position>|{size}|{name}) [timer] | <ring_every> | (der|den) (für|mit|von) [<the>] ({size}|{name})"

sentences:
  timers.start: |
    <ring_want> [{name}] <timer> <ring_want> [<timer_named> <ring_want>] {length} <ring_want> [<timer_named>|<ring_because>] [<ring_where>] <ring_want>
    <ring_want> {length} <ring_want> [{name}] <timer> <ring_want> [<timer_named>|<ring_because>] [<ring_where>] <ring_want>
    <ring_want> [{name}] <timer> <ring_want> <ring_where> <ring_want> {length} <ring_want>
    <ring_want> [{name}] <timer> [für|auf] {minutes} <ring_want>
    <ring_want> für [<the>] {name} [,] <ring_want> (<timer> <ring_want> {length}|{length} <timer>) <ring_want>
    <ring_want> zwei <timer> <ring_want> {length} und <ring_want> {second} <ring_want>
    <ring_want> [{name}] <timer> <ring_want> ({size}|{minutes}) (nein|nee|quatsch|ich meine|ach nein) [lieber] {length} <ring_want>
    <ring_want> [{name}] <timer> <ring_want> {when} <ring_want>
    <put> {length} (ein|für [<the>] {name} [ein]) {shared=true}
    zähl[e] {length} (runter|herunter)
    ((sag|gib)[e] [mir|uns] (in|nach) {length} bescheid|klingel[e] (in|nach) {length})
    (sag|gib)[e] [mir|uns] bescheid [,] wenn {length} (um|rum|vorbei|vergangen) (sind|ist)
    # With no length, it asks for one.
    <ring_want> <ring_set> <ring_want> [{name}] <timer> <ring_want> [<timer_named>]
    <ring_want> [{name}] <timer> [<timer_named>] <ring_set>
    <ring_want> <timer>
  timers.cancel: |
    <ring_idle> (<ring_delete>|<ring_stop>) <timer_meant>
    (<switch> <timer_meant> (aus|ab)|<ring_abort> <timer_meant> ab)
    <timer_meant> (<ring_deleting>|<ring_stopping>)
    <ring_unwanted> <timer_meant> nicht mehr
  timers.pause: |
    <ring_idle> (pausier[e|en|st]|unterbrich|pause) <timer_meant>
    halt[e|en] <timer_meant> an | <put> <timer_meant> auf pause
    <timer_meant> (pause|pausieren|anhalten|unterbrechen)
    (pausier[e] ihn|halt[e] ihn an) {implied=true} {following=true}
  timers.resume: |
    (setz[e|en]|führ[e]|fahr[e]) <timer_meant> fort | (lass[e|en]|<make>|start[e]) <timer_meant> weiter [laufen] | nimm <timer_meant> wieder auf
    <timer_meant> (fortsetzen|fortführen|weiter [laufen [lassen]|machen]|wieder (aufnehmen|starten))
    start[e] <timer_meant> wieder
    (weiter|fortsetzen|setz[e] ihn fort|lass ihn weiterlaufen) {implied=true} {following=true}
  timers.restart: |
    start[e|en] <timer_meant> (neu|von vorn[e]|noch (mal|einmal)) | setz[e|en] <timer_meant> zurück
    <timer_meant> (neu starten|zurücksetzen|von vorn[e] [starten])
  timers.extend: |
    (füg[e|en]|gib|pack[e]|tu|<make>|leg[e]|häng[e]|addier[e]) <timer_more> <timer_onto> (<timer_meant>|<timer_implied>) [hinzu|dazu|drauf|dran]
    (füg[e|en]|gib|pack[e]|häng[e]) <timer_meant> <timer_more> [hinzu|dazu|drauf|dran]
    <timer_more> <timer_onto> <timer_meant> (hinzu [fügen]|dazu [geben]|drauf|addieren)
    (noch|plus) <timer_more> <timer_onto> <timer_meant> | {length} (mehr|länger) <timer_onto> (<timer_meant>|<timer_implied>)
    (verlänger[e|n]|erhöh[e|en]) (<timer_meant>|<timer_implied> {following=true}) [um] <timer_more>
    <timer_meant> [um] <timer_more> (verlängern|erhöhen|hinzufügen|dazu|drauf)
    [<make>|<put>|lass] <timer_meant> (plus {length}|[um] {length} (länger|mehr) [laufen])
    [<the>] {name} (braucht|brauchen) noch <timer_more> {implied=true}
    ((füg[e]|gib|<make>|pack|häng) <timer_more> (hinzu|dazu|drauf|dran)|<timer_more> (dazu|drauf|hinzufügen)|verlänger[e] um <timer_more>|um <timer_more> verlängern) {implied=true}
    [<make>] (noch <timer_more>|{length} (mehr|länger)|plus {length}) {implied=true} {following=true}
  timers.shorten: |
    (zieh[e|en]|nimm|entfern[e]|streich[e]|subtrahier[e]) {length} (von|vom|beim) (<timer_meant>|<timer_implied>) [ab|weg|runter]
    (zieh[e|en]|nimm) <timer_meant> {length} (ab|weg|runter)
    {length} (von|vom|beim) <timer_meant> (abziehen|entfernen|wegnehmen|weg|runter)
    {length} weniger <timer_onto> <timer_meant>
    (verkürz|kürz|reduzier|verringer)[e|en|n] (<timer_meant>|ihn {implied=true} {following=true}) [um] {length}
    <timer_meant> [um] {length} (verkürzen|kürzen|reduzieren|verringern|abziehen)
    [<make>|<put>] <timer_meant> (minus {length}|[um] {length} (kürzer|weniger))
    ((zieh[e]|nimm) {length} (ab|weg)|{length} (abziehen|weniger|kürzer)) {implied=true}
  timers.change: |
    (änder|verlänger|verkürz|erhöh|reduzier)[e|en|n] <timer_meant> auf {length}
    <timer_meant> auf {length} (ändern|umstellen|verlängern|verkürzen) | <put> <timer_meant> auf {length} um
    [nein|nee|ach|warte] ([<make>] [doch] (lieber|besser) {length} [draus|daraus]|<make> {length} (draus|daraus)|(nein|nee) {length}) {implied=true} {following=true}
  timers.left: |
    <ring_question> <ring_ask> <timer_meant> <ring_ask>
    <timer_meant> (status|stand|restzeit|anzeigen|auflisten|wie lange noch)
    meine timer
    wie (lange|lang|viel zeit|viele minuten) [ist|sind|bleibt|bleiben|habe ich|haben wir|dauert es] noch [übrig] [(für|bei) <timer_implied>] {implied=true}
    wie lang[e] (braucht|brauchen|muss|müssen|hat|haben|dauert|dauern) <timer_implied> noch
    wann (ist|sind) <timer_implied> fertig
    (ist|sind) [<the>] {name} [schon] fertig {implied=true}
    (restzeit|verbleibende zeit) {implied=true}

replies:
  timer_said: ["Timer {name}", "Timer für {length|exactly}"]
  the_timer: { by: as, dat: "dem {|timer_said:acc}", other: "den {|timer_said:acc}" }
  timer_started: Timer [{name} ]auf {length|exactly} gestellt[, {place|in_place}].
  timer_word: timer
  timer_how_long: Für wie lange?
  timer_bad_length: Ein Timer läuft mindestens eine Sekunde und höchstens {limit|duration}.
  timer_which: "Welchen: {timers|the_timer|one_of:5}?"
  no_timers: Es läuft kein Timer.
  no_such_timer: So einen Timer gibt es nicht. Es gibt {timers|the_timer|list:5}.
  timers_cancelled: { by: timers, one: "{timers|timer_said|list} gelöscht.", other: "{timers|count} Timer gelöscht." }
  timers_paused: "{timers|timer_said|list:3} angehalten."
  timers_resumed: "{timers|timer_said|list:3} fortgesetzt."
  timers_left: "{timers|first:5|timer_state|join}[ Insgesamt sind es {count}.]"
  timer_state:
    by: paused
    true: Der {|timer_said} ist angehalten und hat noch {left|duration}.
    other: Der {|timer_said} läuft noch {left|duration}.
  timer_changed: Der Timer [{name} ]läuft jetzt noch {left|duration}.
  timer_too_short: Der {|timer_said} läuft nur noch {left|duration}.

examples:
  - { say: stell einen Nudeltimer auf 9 Minuten, skill: timers.start, reply: Timer Nudel auf 9 Minuten gestellt. }
  - { say: Timer für anderthalb Stunden, skill: timers.start, reply: Timer auf eine Stunde und 30 Minuten gestellt. }
  - { say: könnten Sie einen Timer auf eine Viertelstunde stellen, skill: timers.start }
  - { say: [starte einen Timer, zwanzig Minuten], skill: timers.start }
  - { say: [Reistimer 12 Minuten, verlängere den Timer um zwei Minuten], skill: timers.extend }
  - { say: [Reistimer 12 Minuten, zieh eine Minute vom Timer ab], skill: timers.shorten }
  - { say: [Reistimer 12 Minuten, mach lieber 15 Minuten draus], skill: timers.change }
  - { say: [Reistimer 12 Minuten, wie lange läuft der Timer noch], skill: timers.left }
  - { say: [Reistimer 12 Minuten, halte den Timer an], skill: timers.pause }
  - { say: [Reistimer 12 Minuten, Timer pausieren, setz den Timer fort], skill: timers.resume }
  - { say: [Reistimer 12 Minuten, starte den Timer neu], skill: timers.restart }
  - { say: [Reistimer 12 Minuten, brich den Reistimer ab], skill: timers.cancel, reply: Timer Reis gelöscht. }
  - { say: stell keinen Timer auf zehn Minuten, skill: none }
  - { say: ich habe einen Timer auf zehn Minuten gestellt, skill: none }
