# How a time is said. ../en/time.yaml explains the slots. "Half zeven" is 6:30.

parts:
  time.phrase: |
    [<time.at>] <time.clock>
    <time.at> (<time.full_hour>|<time.near>|<time.bare_hour>)
    <time.day>
    <time.part_of_day>
    <time.sun>
    <time.repeat>
    (over|na|binnen) [<time.about>] {delay} | {delay} later
    (voor|gedurende) [<time.about>|de komende|nog|maar] {duration} [lang] | {duration} lang
    {duration} {bare=true}
    [voor] een (tijdje|poosje|paar minuten) {vague=true}
    (in de loop van|verspreid over|in) [<time.about>] {fade} [tijd]
    {ago} geleden
    [in] de (afgelopen|laatste) {duration} {back=true}
    tot [<time.about>] {until}
    (van|vanaf) {from} tot {until} | tussen {from} en {until}

  time.alone: |
    [voor|op|naar] (<time.clock>|<time.full_hour>|<time.near>|<time.bare_hour>)
    van {duration}
    [voor|op] (<time.day>|<time.repeat>)
    [voor|in|op] [het] weekend {days=67}

  time.moment: |
    [om] (<time.clock>|<time.full_hour>|<time.near>|<time.bare_hour>)
    <time.day> | <time.part_of_day> | <time.sun>

  time.at: om [<time.about>] | rond [de klok van] | omstreeks | tegen | vanaf
  time.about: ongeveer | zon | circa | precies | exact | stipt

  time.bare_hour: "{hour} {bare=true}"
  # These may also be a length or a value, so they need "om" or a part of the day.
  time.full_hour: "{hour} (uur|u) [{minute}]"
  time.near: ({minute} [minuten] (over|na)|{minutes_to} [minuten] voor) {dial} [uur]
  time.clock: |
    {digital} [uur|u] [<time.part_of_day>]
    ({hour}|<time.full_hour>|<time.near>) <time.part_of_day>
    (kwart (over|na) {minute=15}|kwart voor {minute=-15}) {dial} [uur] [<time.part_of_day>]
    [{minute} [minuten] (over|na)|{minutes_to} [minuten] voor] half {dial} {minute=-30} [<time.part_of_day>]
    middernacht {hour=24} | het middaguur {hour=12} {daypart=noon}

  time.part_of_day: |
    (s (ochtends|morgens)|in de (ochtend|morgen|voormiddag)) {daypart=am}
    (s (middags|avonds)|in de (middag|namiddag|avond)) {daypart=pm} | (s nachts|in de nacht) {daypart=night}
  time.part: |
    (ochtend|morgen|vroeg|voormiddag) {daypart=am} | (middag|namiddag|avond) {daypart=pm} | nacht {daypart=night}

  time.sun: |
    [bij|met|om|rond|na|vanaf] <time.sun_event>
    ({before} voor|{after} na) <time.sun_event>
    (als|wanneer|zodra) (de zon onder (gaat|is)|het [buiten] donker wordt) {sun=sunset}
    (als|wanneer|zodra) (de zon op (komt|gaat|is)|het [buiten] licht wordt) {sun=sunrise}
  time.sun_event: (zonsondergang|[de] schemering) {sun=sunset} | (zonsopgang|zonsopkomst|dageraad) {sun=sunrise}

  time.day: |
    vandaag {day=0} | (vannacht|deze nacht|komende nacht) {day=0} {daypart=night}
    (van|deze) ((ochtend|morgen|voormiddag) {daypart=am}|(middag|namiddag|avond) {daypart=pm}) {day=0}
    (morgen {day=1}|overmorgen {day=2}) [<time.part>]
    ((gisteren|gister) {day=-1} [<time.part>]|eergisteren {day=-2}|afgelopen nacht {day=-1} {daypart=night}) {back=true}
    [op] [deze|komende|aanstaande|volgende {coming=true}|(afgelopen|vorige) {back=true}] <time.weekday> [<time.part>]
    (deze {week=0}|volgende {week=1}|vorige {week=-1} {back=true}) week
    [in] (dit|het|komend|volgend {week=1}|(vorig|afgelopen) {week=-1} {back=true}) weekend {weekend=true}
    (deze {months=0}|volgende {months=1}|vorige {months=-1} {back=true}) maand
    [op] [de] {date} [e|de|ste] <time.month>
    op de {date} (e|de|ste)
    in <time.month>
    [op] (kerstavond {month=12} {date=24}|eerste kerstdag {month=12} {date=25}|oudejaarsavond {month=12} {date=31}|nieuwjaarsdag {month=1} {date=1})

  time.repeat: |
    (<time.every> dag|dagelijks|alle dagen) {repeats=true} [<time.except>]
    <time.every> <time.part> {repeats=true} [<time.except>]
    (<time.every>|(elke week|wekelijks) op) {days} [<time.part>] [<time.except>]
    [op|van] {several_days} [<time.except>]
    ([op] <time.weekday> en|[s] <time.weekday> s) {repeats=true}
    (<time.every> (werkdag|weekdag|doordeweekse dag|schooldag)|[op] doordeweekse dagen|doordeweeks|door de week|tijdens de week) {days=12345} [<time.except>]
    (<time.every> weekend|in de weekenden|in het weekend) {days=67}
    (elke week|wekelijks) {repeats=true}
  time.every: elke | elk | iedere | ieder | alle
  time.except: "[,] behalve [op|in het] {except}"
  time.listed_day: <time.weekday> | (werkdagen|weekdagen|schooldagen) {days=12345} | (weekenden|weekends) {days=67}
  time.and: en | , [en]
  time.through: tot en met | tot | tm

  time.length: |
    ({count}|een {count=1}|een paar {count=2}) <time.unit> [en een half {count=0.5}]
    {count} en een (half|halve) {count=0.5} <time.unit>
    [een] (half|halve) {count=0.5} <time.unit>
    ([een] {count=1}|{count}) kwartier[tje|tjes] {unit=900000}
    (minuutje {unit=60000}|uurtje {unit=3600000}) {count=1}
    ({count}|een {count=1}) uur {unit=3600000} [en] {smaller}
  time.unit: |
    (seconde[n|s]|sec) {unit=1000}
    (minuut|minuten|minuutje[s]|min) {unit=60000}
    (uur|uren|uurtje[s]) {unit=3600000}
    dag[en] {unit=86400000}
    (week|weken) {unit=604800000}

  time.weekday: |
    zondag {weekday=0} | maandag {weekday=1} | dinsdag {weekday=2} | woensdag {weekday=3} | donderdag {weekday=4}
    vrijdag {weekday=5} | zaterdag {weekday=6}
  time.month: |
    januari {month=1} | februari {month=2} | maart {month=3} | april {month=4} | mei {month=5} | juni {month=6}
    juli {month=7} | augustus {month=8} | september {month=9} | oktober {month=10} | november {month=11}
    december {month=12}
