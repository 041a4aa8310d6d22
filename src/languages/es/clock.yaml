# Times, days and lengths of time.

words:
  - means: { role: at }
    say: a las | a eso de | (sobre|hacia|para) las
  - means: { marks: now }
    say: ahora | ahora mismo | ya mismo | enseguida | de inmediato | inmediatamente
  - means: { marks: delay, role: vague_time, preposition: true }
    say: dentro de | al cabo de | tras | pasados
  - means: { marks: duration, role: link, preposition: true }
    say: durante
  - means: { role: vague_time }
    say: |
      luego | después | más tarde | pronto | temprano | [en|por|durante|dentro de] un (rato|ratito) | al rato | en un momento
      toda la (noche|tarde|mañana) | todo el día | semana | mes | a la hora de
  - means: { role: oclock }
    say: en punto
  - means: { role: past }
    say: y cuarto | y media | menos cuarto
  - means: { timeUnitMs: 1000 }
    say: segundo[s] | seg
  - means: { timeUnitMs: 60000 }
    say: minuto[s] | minutito[s] | min
  - means: { timeUnitMs: 3600000 }
    say: hora[s] | horita[s]
  - means: { timeUnitMs: 86400000 }
    say: día[s]
  - means: { timeUnitMs: 60000, value: 15 }
    say: "[un] cuarto de hora"
  - means: { timeUnitMs: 60000, value: 30 }
    say: media (hora|horita)
  - means: { timeUnitMs: 60000, value: 45 }
    say: tres cuartos de hora
  - means: { day: 0 }
    say: hoy | esta (mañana|tarde|noche|madrugada)
  - means: { day: 1 }
    say: mañana
  - means: { day: 2 }
    say: pasado mañana
  - means: { weekday: 0 }
    say: domingo[s]
  - means: { weekday: 1 }
    say: lunes
  - means: { weekday: 2 }
    say: martes
  - means: { weekday: 3 }
    say: miércoles
  - means: { weekday: 4 }
    say: jueves
  - means: { weekday: 5 }
    say: viernes
  - means: { weekday: 6 }
    say: sábado[s]
  - means: { daypart: am }
    say: am | (de|por|en) la mañana | madrugada | mañanas
  - means: { daypart: pm }
    say: pm | tarde[s]
  - means: { daypart: night }
    say: noche | (de|por|en) la noche
  - means: { arms: night }
    say: noche
  - means: { hour: 12, daypart: noon }
    say: mediodía
  - means: { hour: 24 }
    say: medianoche
