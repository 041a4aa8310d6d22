# How a time is said. en/time.yaml explains the parts and their slots.

parts:
  time.phrase: |
    [<time.at>] (la|las) <time.clock>
    <time.at> (la|las) <time.hour>
    [a] {digital} [<time.hours>] [<time.half>]
    [a] {hour} (am {daypart=am}|pm {daypart=pm})
    [a|al|a las|para las|a la|para la|para el] <time.named_hour>
    [a|al|a las|a un] <time.before_hour>
    [para] <time.day>
    <time.part_of_day>
    <time.sun>
    <time.repeat>
    (en|dentro de|al cabo de|tras|pasados|después de|de aquí a|en unos|espera) [<time.about>] {delay} | {delay} (después|más tarde)
    (durante|por) [<time.about>|otros|otra|solo|los próximos] {duration} [más]
    {duration} {bare=true}
    [durante|por] un (rato|ratito) {vague=true}
    (a lo largo de|en el transcurso de) {fade}
    hace [<time.about>] {ago}
    [en|durante] (los últimos|las últimas) {duration} {back=true}
    hasta {until}
    (de|desde) {from} (a|hasta) {until} | entre {from} y {until}

  time.alone: |
    [a|para|de] [la|las] (<time.clock>|<time.hour> {bare=true})
    (de|del|para) (<time.day>|<time.repeat>)
    (para|de) {duration}
    (de|del) <time.weekday>

  time.moment: |
    [a] (la|las) (<time.clock>|<time.hour>)
    <time.hour> [<time.half>] {bare=true}
    [el|la] <time.named_hour> | <time.day> | <time.part_of_day> | [el|la] <time.sun_event>
    la mañana {daypart=am} | que amanezca {sun=sunrise} | que anochezca {sun=sunset}

  time.at: a | para | sobre | hacia | a eso de | como a | a partir de | alrededor de
  time.about: unos | unas | aproximadamente | como | exactamente
  time.hours: h | hs | hrs | horas

  time.hour: ({hour}|una {hour=1} {eitherHalf=true}) [<time.minutes>]
  time.minutes: |
    y (media {minute=30}|cuarto {minute=15}) | (y|con) {minute} [minutos] | {mm} | cero {minute} | h {mm}
    menos (cuarto {minute=-15}|{minutes_to} [minutos])
  time.clock: <time.hour> (<time.half>|(en punto|<time.hours>) [<time.half>])
  # "Un cuarto para las ocho", "diez para las siete".
  time.before_hour: (cuarto {minute=-15}|{minutes_to} [minutos]) para (las {dial}|la una {hour=1} {eitherHalf=true}) [<time.half>]
  time.half: |
    (am|(de|por|en) la (mañana|madrugada)) {daypart=am} | (pm|(de|por|en) la tarde) {daypart=pm}
    (de|por|en) la noche {daypart=night} | del (mediodía|día) {daypart=noon}
  time.named_hour: mediodía {hour=12} {daypart=noon} | medianoche {hour=24}

  time.part_of_day: |
    ((por|en|a|de) la mañana|(de|en la|por la) madrugada) {daypart=am}
    (por|en|a|de) la tarde {daypart=pm}
    (por|en|a) la noche {daypart=night}

  time.sun: |
    (al|a la|con la|con el|en el) <time.sun_event>
    ({before} antes|{after} después) (del|de la|de) <time.sun_event>
    {before} antes de que (anochezca|se ponga el sol) {sun=sunset} | {before} antes de que (amanezca|salga el sol) {sun=sunrise}
    (cuando|en cuanto) (anochezca|oscurezca|atardezca|se haga de noche|sea de noche|(se ponga|caiga|se meta|se oculte) el sol) {sun=sunset}
    (cuando|en cuanto) (amanezca|salga el sol|se haga de día) {sun=sunrise}
  time.sun_event: |
    (atardecer|anochecer|oscurecer|ocaso|puesta (de|del) sol|(ponerse|caer) el sol|caer la noche) {sun=sunset}
    (amanecer|alba|salida del sol|salir el sol) {sun=sunrise}

  time.day: |
    hoy {day=0} | esta noche {day=0} {daypart=night} | esta (mañana {daypart=am}|tarde {daypart=pm}) {day=0}
    mañana [temprano {daypart=am}] {day=1} | pasado mañana {day=2}
    (ayer {day=-1}|(anteayer|antier|antes de ayer) {day=-2}|anoche {day=-1} {daypart=night}) {back=true}
    [el|este|[el|este] próximo {coming=true}|el pasado {back=true}] <time.weekday> [(que viene|próximo) {coming=true}|pasado {back=true}]
    esta semana {week=0} | (la próxima semana|la semana (que viene|próxima|entrante)) {week=1} | la semana pasada {week=-1} {back=true}
    (este|el|el próximo {week=1}) (fin de semana|finde) [que viene {week=1}|pasado {week=-1} {back=true}] {weekend=true}
    este mes {months=0} | (el próximo mes|el mes que viene) {months=1} | el mes pasado {months=-1} {back=true}
    [el] [día] ({date}|primero {date=1}) de <time.month>
    el día {date}
    en <time.month>
    en (nochebuena {month=12} {date=24}|nochevieja {month=12} {date=31}|año nuevo {month=1} {date=1}) | el día de navidad {month=12} {date=25}

  time.repeat: |
    (todos los días|cada día|a diario|diariamente) {repeats=true} [<time.except>]
    (cada|todas las|por las|en las) (mañana[s] {daypart=am}|tarde[s] {daypart=pm}|noche[s] {daypart=night}) {repeats=true} [<time.except>]
    (cada|todos los|los) {days} [<time.except>]
    [de|todos los días de|cada día de] {several_days} [<time.except>]
    [todos los días|los días|cada día] entre semana {days=12345} [<time.except>]
    (los días|todos los días) de (diario|semana|colegio|cole|clase) {days=12345} | cada día (laborable|laboral|hábil) {days=12345}
    cada fin de semana {days=67} | en (días laborables {days=12345}|fines de semana {days=67})
    (cada semana|todas las semanas|semanalmente) {repeats=true}
  time.except: "[,] (menos|excepto|salvo) [el|los] {except}"
  time.listed_day: "[el|los] (<time.weekday> [s]|[días] (laborables|laborales|hábiles) {days=12345}|(fines de semana|findes) {days=67})"
  time.and: y | , [y] | con
  time.through: a | al | hasta

  time.length: |
    ({count}|(un|una) {count=1}|un par de {count=2}) <time.unit> [y (medio|media) {count=0.5}|y [un] cuarto {count=0.25}|y tres cuartos {count=0.75}]
    ((medio|media) {count=0.5}|[un] cuarto de {count=0.25}|(tres|3) cuartos de {count=0.75}) <time.unit>
    {count} y media {count=0.5} <time.unit>
    hora y media {count=90} {unit=60000} | hora y cuarto {count=75} {unit=60000} | minuto y medio {count=90} {unit=1000}
    ({count}|una {count=1}) hora[s] {unit=3600000} [y] {smaller}
  time.unit: |
    (segundo[s]|seg) {unit=1000}
    (minuto[s]|minutito[s]|min[s]) {unit=60000}
    (hora[s]|horita[s]|h) {unit=3600000}
    día[s] {unit=86400000}
    semana[s] {unit=604800000}

  time.weekday: |
    domingo {weekday=0} | lunes {weekday=1} | martes {weekday=2} | miércoles {weekday=3}
    jueves {weekday=4} | viernes {weekday=5} | sábado {weekday=6}
  time.month: |
    enero {month=1} | febrero {month=2} | marzo {month=3} | abril {month=4} | mayo {month=5} | junio {month=6} | julio {month=7}
    agosto {month=8} | (septiembre|setiembre) {month=9} | octubre {month=10} | noviembre {month=11} | diciembre {month=12}
