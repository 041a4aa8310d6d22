# What timers, alarms and reminders share. ../en/ringing.yaml explains the parts.
# A verb may come first or last, so the harmless words hold both forms: "stell einen Timer", "Timer stellen".

parts:
  ring_want: "[{wanting}]"
  ring_idle: "[{idling}]"
  ring_ask: "[{asking}]"

  ring_wanting: |
    <ring_set> | (ich|wir) (will|wollen|möchte|möchten|brauche|brauch|brauchen|bräuchte|hätte|hätten) | brauche | (kann|könnte) ich
    neue[n|r|s] | noch | weitere[n|r] | zweite[n|r] | kurze[n|r] | zusätzliche[n|r] | tägliche[n|r] | wiederkehrende[n|r]
    auf | für | um | in | über | von | mit | zu | an | ein | und | auch | dann | lang[e|en] | laufen | los | ab jetzt | dauer | länge
    (der|die) [mich] | klingelt | klingeln | läuft | abläuft | soll | bekommen | kriegen
  ring_set: |
    (stell|setz|start|erstell|mach|aktivier|leg|richt|programmier|beginn)[e|en] | (stell|mach|erstell)st | startest | setzt | gib | lass
    einstellen | anlegen | einrichten | anmachen | einschalten | schalt[e]
  ring_idling: |
    (ich|wir) (will|wollen|möchte|möchten) | diese[n|r] | von | vom | für | auf | um | in | im | mit | über | am | bei | beim | zum | zur
    (laufende|aktuelle|aktive|gestellte|bestehende|andere|pausierte|geplante|gespeicherte|tägliche)[n|r|s] | noch | mehr
  ring_asking: |
    <ring_idling> | ist | sind | war | wird | hat | habe | hab | haben | hast | ich | wir | du | es | gibt | da | bis | an | ab | ob | dass
    zeit | minuten | sekunden | lange | lang | viel | viele | übrig | verbleibt | verbleiben[d|de] | bleibt | restzeit | restliche | gerade | momentan | aktuell | derzeit | zurzeit
    läuft | laufen | dauert | braucht | geht | klingelt | klingeln | steht | stehen | fertig | abgelaufen | abläuft | vorbei | zu ende | endet | schon | denn | eigentlich
    alle | was | welche[r|n] | wann | wie | uhr | status | stand | zustand | liste | gestellt | eingestellt | gesetzt | aktiv | erstellt | sagen | wissen | weit | drauf | sieht | aus | vor | offen

  ring_question: |
    was | welche[r|n|s] | wann | wie | (um|auf|für) (wann|wie viel|welche) | ist | sind | läuft | laufen | gibt (es|s) | klingelt | (habe|hab) ich | haben wir | hast du
    zeig[e|en] | nenn[e|en] | sag[e|en] | lies | liste | (prüf|check)[e] | status | stand | restzeit | verbleibende zeit

  ring_delete: (lösch|entfern|streich|verwerf|cancel|stornier)[e|en|st] | vergiss | verwirf
  ring_stop: stop | stopp[e|en|st] | beend[e|en] | deaktivier[e|en]
  # The same, where the verb comes last.
  ring_deleting: "[zu] (löschen|entfernen|streichen|verwerfen|canceln|vergessen) | ab [zu] brechen | abbruch | (kann|können) weg"
  ring_stopping: aus | (aus|ab) <switching> | stop | stopp | [zu] (stoppen|beenden|deaktivieren)
  ring_abort: brich | brech[e|en]
  ring_unwanted: (ich|wir) (brauche|brauch|brauchen|will|wollen)
  ring_every: (alle[n|r]|sämtliche[n]|beide[n]|jede[n]) {all=true}
  ring_position: (erste|nächste)[n|r] {position=1} | zweite[n|r] {position=2} | dritte[n|r] {position=3} | letzte[n|r] {position=-1}
  ring_where: (in|im|auf|am) {place}
  ring_because: (damit|weil) {reason}
  ring_called: (namens|genannt|mit [dem] namen|mit [der] bezeichnung|[und] nenn[e] (ihn|sie|es)) {name} | und (ihn|sie|es) {name} nennen

  ring_reserved: |
    <ring_delete> | <ring_stop> | <ring_deleting> | <ring_stopping> | <ring_abort> | <ring_set> | an | ab | um | auf | zum | zur | vom | von | im | für | fürs | weiter | fort | zurück | neu
    pause | pausier(e|en) | halt[e] | anhalten | fortsetzen | verlänger[e|n] | verkürz(e|en) | füg[e] | hinzu[fügen] | änder[e|n] | verschieb[e|en] | überspring[e|en]
    erhöh(e|en) | reduzier(e|en) | verringer[e|n] | zieh[e] | abziehen | nimm | länger | kürzer | mehr | weniger | plus | minus | schlummern | namens
    nein | kein[e|en] | ist | hat | habe | timer[s] | wecker[s] | alarm | erinnerung[en] | erinner[e] | weck[e|en] | öffne | schließe | spiel[e] | scharf | sleep | schlaf

replies:
  ring_when:
    - wenn {event}
    - "{every|ring_interval}, das nächste Mal {when|ring_day} um {when|clock}"
    - "{repeats|ring_repeats} um {when|clock}"
    - in {delay|duration:dat}, um {when|clock}
    - "{when|ring_day} um {when|clock}"
  ring_interval: { by: it, 3600000: jede Stunde, other: "alle {it|duration}" }
  ring_day:
    by: day
    0: heute
    1: morgen
    2|3|4|5|6: am {weekday|weekday}
    other: ["am {date}. {month|month_names}", "am {weekday|weekday} in {day} Tagen"]
  ring_repeats:
    by: pattern
    daily: jeden Tag
    weekdays: montags bis freitags
    weekends: am Wochenende
    days: jeden {days|weekdays|list}

  ring_unusable_time: Dieser Zeitpunkt ist vorbei oder zu weit entfernt.
  ring_too_many:
    by: kind
    timer: Es gehen höchstens {limit} Timer. Lösche zuerst einen.
    alarm: Es gehen höchstens {limit} Wecker. Lösche zuerst einen.
    reminder: Es gehen höchstens {limit} Erinnerungen. Lösche zuerst eine.
  ring_by_notification: Das kommt als Benachrichtigung.
  ring_outdated: Bis Home Assistant für Bridles Update neu gestartet wird, erscheint das auf keinem Gerät und kommt vielleicht nur als Benachrichtigung.
  ring_stop_there: Wenn es noch klingelt, muss es am Gerät selbst gestoppt werden.
  ring_stopped:
    by: kind
    timer: Timer gestoppt.
    alarm: Wecker gestoppt.

  ring_due:
    by: kind
    timer: ["Der Timer {name} ist abgelaufen.", "Der Timer für {length|exactly} ist abgelaufen."]
    alarm: ["Es ist {when|clock}. Das ist dein Wecker: {name}.", "Es ist {when|clock}. Das ist dein Wecker."]
    reminder: "Erinnerung: {name}."
  ring_title: ["{name}", { by: kind, alarm: Wecker, other: Timer }]
  ring_missed:
    by: kind
    timer: Der Timer [{name} ]ist am {when.weekday|weekday} um {when|clock} abgelaufen, und ich konnte nicht rechtzeitig klingeln.
    alarm: Ich konnte den Wecker am {when.weekday|weekday} um {when|clock} nicht rechtzeitig klingeln lassen.
    reminder: "Diese Erinnerung konnte ich am {when.weekday|weekday} um {when|clock} nicht ausrichten: {name}."
  ring_unanswered: Der Wecker hat am {when.weekday|weekday} um {when|clock} geklingelt, und niemand hat ihn gestoppt.
  ring_dry_run: "Die Ausführung ist aus, daher blieb das stumm: {message}"
