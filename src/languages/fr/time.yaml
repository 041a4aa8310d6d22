# How a time is said. en/time.yaml explains the slots.
# "Deux heures" is both an hour of the day and a length. In a command it is an hour only after "à" or beside a day.

parts:
  time.phrase: |
    <time.at> <time.clock>
    <time.sure_clock>
    (<time.day>|<time.repeat>) [<time.part_of_day>] <time.clock>
    <time.day>
    <time.part_of_day>
    <time.sun>
    <time.repeat>
    (dans|d'ici|après|au bout (de|d')) [<time.about>] {delay} | {delay} plus tard
    (pendant|durant|pour [une durée (de|d')]) [<time.about>|encore|seulement|juste] {duration} [de plus|seulement]
    {duration} {bare=true}
    (pendant|pour) (un [petit] (moment|instant)|quelques minutes) {vague=true}
    (sur|en|en l'espace de) {fade}
    il y a {ago}
    (ces|les) {duration} (dernières|derniers) {back=true}
    (jusqu'à|jusqu'au|jusque|jusqu'à la) [<time.about>] {until}
    (de|d'|à partir de) {from} (à|jusqu'à|au|jusqu'au) {until} | entre {from} et {until}

  # Only where the words can be nothing but a time.
  time.alone: |
    [pour|de|d'] <time.clock>
    [à|pour] {hour} [{mm}] {bare=true}
    (pour|de|d'|du) (<time.day>|<time.repeat>|<time.part_of_day>)
    (de [la]|pour la) semaine {days=12345} | (du|pour le) week-end {days=67}

  time.moment: |
    [à] <time.clock> | {hour} {bare=true}
    <time.day> | <time.part_of_day> | <time.sun>

  time.at: à [<time.about>] | vers | à partir (de|d') | dès | aux (alentours|environs) (de|d') | sur les coups de
  time.about: environ | à peu près | exactement

  time.o_clock: "{hour} (heure[s]|h) | une heure {hour=1} {eitherHalf=true}"
  time.minutes: |
    [et] {minute} [minute[s]|min] | zéro {minute} | et demi[e] {minute=30} | (et|[et] un) quart {minute=15} | trois quarts {minute=45}
    moins ([le|un] quart {minute=-15}|{minutes_to} [minutes])
  time.sharp: pile | précise[s] | tapante[s]
  time.half: du (matin|mat) {daypart=am} | (de l'(après-midi|aprèm)|du soir) {daypart=pm} | de la nuit {daypart=night}
  time.named_hour: midi {hour=12} {daypart=noon} | minuit {hour=24}
  time.clock: (<time.o_clock> [<time.minutes>]|{digital} [h]) [<time.sharp>] [<time.half>] | <time.named_hour> [<time.minutes>] [<time.sharp>]
  # No length is said so.
  time.sure_clock: |
    <time.o_clock> [<time.minutes>] (<time.sharp> [<time.half>]|<time.half>)
    <time.o_clock> moins ([le] quart {minute=-15}|{minutes_to})
    {digital} | {hour} h [{minute}]
    [ce {day=0}] <time.named_hour> [<time.minutes>]

  time.part_of_day: |
    ([le|au] matin|dans la matinée|[en] avant-midi) {daypart=am}
    ([l'|dans l'|en] (après-midi|aprèm)|[le|au] soir|(dans la|en) soirée) {daypart=pm}
    (la|dans la) nuit {daypart=night}

  time.sun: |
    [à|au|vers|dès] [le|la|l'] <time.sun_event>
    ({before} avant|{after} après) [le|la|l'] <time.sun_event>
    (quand|lorsque|lorsqu'|dès que|dès qu') (le soleil se (couche|couchera)|il (fait|fera) (nuit|noir)|la nuit (tombe|tombera)) {sun=sunset}
    (quand|lorsque|lorsqu'|dès que|dès qu') (le (soleil|jour) se (lève|lèvera)|il (fait|fera) jour) {sun=sunrise}
  time.sun_event: |
    (coucher (du|de) soleil|crépuscule|tombée (de la nuit|du jour)|nuit tombée|brunante) {sun=sunset}
    (lever (du|de) (soleil|jour)|aube|aurore) {sun=sunrise}

  time.day: |
    aujourd'hui {day=0} | (ce soir|à soir|cette nuit) {day=0} {daypart=night}
    (ce matin {daypart=am}|cet[te] (après-midi|aprèm) {daypart=pm}) {day=0}
    demain {day=1} | après-demain {day=2}
    (hier {day=-1}|avant-hier {day=-2}|la nuit (dernière|passée) {day=-1} {daypart=night}) {back=true}
    [ce] <time.weekday> [(prochain|qui vient) {coming=true}|(dernier|passé) {back=true}]
    cette semaine {week=0} | la semaine (prochaine {week=1}|(dernière|passée) {week=-1} {back=true})
    (ce week-end|cette fin de semaine|le week-end (prochain {week=1}|dernier {week=-1} {back=true})) {weekend=true}
    ce mois [ci] {months=0} | le mois (prochain {months=1}|(dernier|passé) {months=-1} {back=true})
    [le] <time.nth> <time.month>
    le <time.nth> du mois
    en <time.month>
    (le jour de|à) noël {month=12} {date=25} | la veille de noël {month=12} {date=24} | le jour de l'an {month=1} {date=1}

  time.repeat: |
    (<time.every> jour[s]|quotidiennement) {repeats=true} [<time.except>]
    <time.every> (matin[s] {daypart=am}|(après-midi[s]|soir[s]) {daypart=pm}|nuit[s] {daypart=night}) {repeats=true} [<time.except>]
    (<time.every>|les) {days} [<time.except>]
    (le|du) {several_days} [<time.except>] | {several_days}
    le <time.weekday> {repeats=true}
    [<time.every> jour[s]] (en semaine|pendant la semaine) {days=12345} [<time.except>]
    (<time.every>|les) (matin[s] {daypart=am}|soir[s] {daypart=pm}) (de [la]|en) semaine {days=12345}
    (le|en) (week-end|fin de semaine) {days=67}
    <time.every> semaine[s] {repeats=true}
  time.every: tous les | toutes les | chaque
  time.except: "[,] (sauf|mais pas|à part|excepté) {except}"
  time.listed_day: |
    [le|les] <time.weekday>[s]
    [les] jour[s] (de [la] semaine|ouvrés|ouvrables|d'école|de travail) {days=12345} | [le|les] (week-end[s]|fin[s] de semaine) {days=67}
  time.and: et | , [et]
  time.through: au | à | jusqu'au

  time.length: |
    ({count}|(un|une) {count=1}) [petite[s]|bonne[s]] <time.unit> [et demi[e] {count=0.5}|(et [un]|un) quart {count=0.25}|trois quarts {count=0.75}]
    [une|un|1] [petite|bonne] demi[e] {count=0.5} <time.unit>
    ([un|1] [petit|bon] quart {count=0.25}|(trois|3) quarts {count=0.75}) d'heure {unit=3600000}
    ({count}|une {count=1}) ((heure[s]|h) {unit=3600000}|(minute[s]|min|mn) {unit=60000}) [et] {smaller}
    une (dizaine {count=10}|quinzaine {count=15}|vingtaine {count=20}|trentaine {count=30}) de <time.unit>
  time.unit: |
    (seconde[s]|sec[s]|s) {unit=1000}
    (minute[s]|min[s]|mn) {unit=60000}
    (heure[s]|h) {unit=3600000}
    jour[s] {unit=86400000}
    semaine[s] {unit=604800000}

  time.weekday: |
    dimanche {weekday=0} | lundi {weekday=1} | mardi {weekday=2} | mercredi {weekday=3}
    jeudi {weekday=4} | vendredi {weekday=5} | samedi {weekday=6}
  time.month: |
    janvier {month=1} | février {month=2} | mars {month=3} | avril {month=4} | mai {month=5} | juin {month=6}
    juillet {month=7} | août {month=8} | septembre {month=9} | octobre {month=10} | novembre {month=11} | décembre {month=12}
  time.nth: "{date} [er] | premier {date=1}"
