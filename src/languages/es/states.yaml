# What is asked about: states, measures, units and topics.

question_words:
  - means: { test: { aspects: [on], is: true } }
    say: (encendid|prendid|activad)(o|a|os|as) | activ(o|os|as) | puest(o|os|as)
  - means: { test: { aspects: [on], is: true }, form: what }
    say: qué (está|están|sigue|siguen) (encendid|prendid)(o|a|os|as)
  - means: { test: { aspects: [on], is: false } }
    say: (apagad|desactivad|inactiv)(o|a|os|as)
  # Before its subject, a participle alone would be taken for a verb: "está abierta la puerta".
  - means: { test: { aspects: [on], is: true }, opens: true }
    say: (está|están|sigue|siguen|hay|tengo) (encendid|prendid|activad)(o|a|os|as)
  - means: { test: { aspects: [on], is: false }, opens: true }
    say: (está|están|sigue|siguen) (apagad|desactivad)(o|a|os|as)
  - means: { test: { aspects: [open], is: true }, opens: true }
    say: (está|están|sigue|siguen) abiert(o|a|os|as)
  - means: { test: { aspects: [open], is: false }, opens: true }
    say: (está|están|sigue|siguen) cerrad(o|a|os|as)
  - means: { test: { aspects: [locked], is: true }, opens: true }
    say: (está|están|sigue|siguen) (bloquead(o|a|os|as)|cerrad(o|a|os|as) con (llave|seguro))
  - means: { test: { aspects: [on, armed], is: true } }
    say: puesta | conectada
  - means: { test: { aspects: [on], is: true }, tense: past, opens: true }
    say: encendió | prendió | encendieron | encendí | activó
  - means: { test: { aspects: [on], is: false }, tense: past, opens: true }
    say: apagó | apagaron | apagué yo | apagamos | desactivó
  - means: { test: { aspects: [open], is: true }, tense: past, opens: true }
    say: abrió | abrieron
  - means: { test: { aspects: [open], is: false }, tense: past, opens: true }
    say: cerró | cerraron | cerré | cerramos
  - means: { test: { aspects: [running, playing], is: true } }
    say: funcionando | en (marcha|funcionamiento|uso) | andando | trabajando | limpiando | aspirando | regando | lavando | girando
  - means: { test: { aspects: [running], is: false } }
    say: terminad(o|a) | acabad(o|a) | parad(o|a) | listo | finalizado
  - means: { test: { aspects: [running], is: false }, opens: true }
    say: terminó | acabó | está lista
  - means: { test: { aspects: [open], is: true } }
    say: (abiert|subid|levantad|entreabiert|extendid|desplegad)(o|a|os|as)
  - means: { test: { aspects: [open], is: false } }
    say: (cerrad|bajad|corrid|recogid)(o|a|os|as)
  - means: { test: { aspects: [locked], is: true } }
    say: |
      (bloquead|trabad|asegurad)(o|a|os|as) | [cerrad(o|a|os|as)] con (llave|seguro|pestillo|cerrojo)
      (echada|puesta) la llave | la llave (echada|puesta) | (echado|puesto) el (cerrojo|pestillo|seguro) | (eché|echado) la llave
  - means: { test: { aspects: [locked], is: true }, separable: true }
    say: (cerrada|cerradas|cerrado|cerré|está cerrada|están cerradas) con llave
  - means: { test: { aspects: [secure], is: true } }
    say: segura | todo [bien] cerrado | cerrado todo | bien cerrad(o|a)
  - means: { test: { aspects: [locked], is: false } }
    say: desbloquead(o|a|os|as) | sin (llave|seguro)
  - means: { test: { aspects: [playing], is: true } }
    say: sonando | suena | reproduciendo | reproduciéndose | escuchando | viendo
  - means: { test: { aspects: [playing], is: true }, kind: media }
    say: canción | música | pista | tema | podcast | álbum | disco | artista | esta canción
  - means: { test: { aspects: [playing], is: true }, kind: media, form: what }
    say: quién canta [esto|esta canción] | de quién es esta canción
  - means: { test: { aspects: [paused], is: true } }
    say: pausad(o|a) | en pausa
  - means: { test: { aspects: [muted], is: true } }
    say: silenciad(o|a) | en silencio | mutead(o|a)
  - means: { test: { aspects: [docked], is: true } }
    say: en (la|su) (base|estación) [de carga]
  - means: { test: { aspects: [charging, docked], is: true } }
    say: cargando | cargándose | enchufad(o|a)
  - means: { test: { aspects: [armed], is: true } }
    say: armad(o|a)
  - means: { test: { aspects: [armed], is: false } }
    say: desarmad(o|a)
  - means: { test: { aspects: [home, docked], is: true }, becomes: true }
    say: (llegado|vuelto|regresado) [a casa]
  - means: { test: { aspects: [home, docked], is: true }, becomes: true, tense: past, opens: true }
    say: (llegó|volvió|regresó|llegaron) [a casa]
  - means: { test: { aspects: [home], is: false } }
    say: fuera de casa | ausente
  - means: { test: { aspects: [home], is: false }, becomes: true }
    say: (salido|ido) [de casa]
  - means: { test: { aspects: [home], is: false }, becomes: true, tense: past, opens: true }
    say: (salió|se fue) [de casa]
  - means: { test: { aspects: [home], is: false }, outside: true }
    say: fuera
  - means: { test: { aspects: [reachable], is: true } }
    say: en línea | disponible[s] | conectad(o|os) | responde
  - means: { test: { aspects: [reachable], is: false } }
    say: sin conexión | desconectad(o|a|os|as) | fuera de línea | no disponible[s] | no responde[n]
  - means: { test: { aspects: [low], is: true } }
    say: baja | bajas | poca | agotad(a|as) | agotándose | descargad(o|a)
  - means: { test: { aspects: [detected], is: true } }
    say: detectad(o|a) | detecta | detectando | disparad(o|a) | saltado | ocupad(o|a)
  - means: { setting: true }
    say: (ajustad|configurad|programad|fijad)(o|a) (a|en) | objetivo | consigna
  - means: { setting: true, form: what }
    say: a (cuánto|cuántos grados|qué temperatura) (está|tengo|tenemos) (puest|ajustad|configurad|programad)(o|a)
  - means: { measure: temperature, heads: true }
    say: temperatura | temperaturas
  - means: { measure: temperature }
    say: calor | frío | fría | caliente | fresco
  - means: { measure: temperature, form: what }
    say: cuántos grados
  - means: { measure: temperature, comparison: { direction: 1 } }
    say: más calor
  - means: { measure: temperature, comparison: { direction: -1 } }
    say: más (frío|fresco)
  - means: { measure: temperature, extreme: 1 }
    say: más (caliente|cálida|calurosa)
  - means: { measure: temperature, extreme: -1 }
    say: más (fría|fresca)
  - means: { measure: humidity, heads: true }
    say: humedad [relativa]
  - means: { measure: humidity }
    say: húmed(o|a)
  - means: { measure: battery, heads: true }
    say: batería[s] | pila[s]
  - means: { measure: battery, form: what }
    say: cuánto le queda de (batería|pila|carga)
  - means: { measure: battery }
    say: carga | cargad(o|a)
  - means: { measure: power }
    say: potencia | consumo | consume | consumiendo | gastando | gasta | produciendo | generando | producción
  - means: { measure: power, form: what }
    say: cuántos vatios
  - means: { measure: energy }
    say: energía | electricidad | consumo (de energía|eléctrico|de luz)
  - means: { measure: energy, form: what }
    say: cuánta luz (hemos|he|llevamos) (gastado|consumido)
  - means: { role: filler }
    say: gastado | consumido | usado | producido | generado | gastamos | consumimos | gastó | consumió
  - means: { measure: voltage }
    say: voltaje | tensión
  - means: { measure: carbon_dioxide }
    say: co2 | co dos | dióxido de carbono
  - means: { measure: particles }
    say: pm2.5 | pm10 | partículas | polvo
  - means: { measure: air_quality }
    say: calidad (del|de) aire
  - means: { measure: illuminance }
    say: iluminancia | lux | nivel de luz
  - means: { measure: pressure }
    say: presión [atmosférica]
  - means: { measure: wind }
    say: viento | velocidad del viento
  - means: { measure: uv }
    say: "[índice] (uv|ultravioleta)"
  - means: { measure: noise }
    say: ruido
  - means: { measure: moisture }
    say: humedad (del suelo|de la tierra)
  - means: { measure: motion }
    say: movimiento | presencia
  - means: { measure: leak }
    say: fuga[s] [de agua] | inundación | gotera[s] | mojad(o|a)
  - means: { measure: smoke }
    say: humo | incendio
  - means: { measure: gas }
    say: fuga de gas | monóxido [de carbono]
  - means: { measure: speed }
    say: velocidad
  - means: { measure: source }
    say: canal
  - means: { kind: heater }
    say: calefacción | calefa
  - means: { unit: W }
    say: vatios | watts | w
  - means: { unit: kW }
    say: kilovatio[s] | kw
  - means: { unit: kWh }
    say: kilovatio[s] hora | kwh
  - means: { unit: ppm }
    say: ppm | partes por millón
  - means: { unit: "km/h" }
    say: kilómetros por hora | km h
  - means: { unit: mph }
    say: millas por hora
  - means: { unit: "m/s" }
    say: metros por segundo
  - means: { unit: mm }
    say: milímetros
  - means: { unit: L }
    say: litros
  - means: { unit: kg }
    say: kilos
  - means: { topic: time, form: when }
    say: qué hora[s]
  - means: { topic: time, heads: true }
    say: la hora [actual|exacta]
  - means: { topic: date, form: when }
    say: qué (día [de la semana|del mes]|fecha|mes|año) | a (cuánto|cuántos) estamos
  - means: { topic: date, heads: true }
    say: fecha
  - means: { role: filler }
    say: cae | tienes
  - means: { topic: weather, heads: true }
    say: tiempo | clima
  - means: { topic: weather, heads: true, tense: future }
    say: (previsión|pronóstico) [del (tiempo|clima)|meteorológic(o|a)]
  - means: { topic: weather }
    say: abrigo | chaqueta | chamarra | campera | (buen|mal) (tiempo|día) | bueno fuera
  - means: { topic: weather, form: what }
    say: qué día hace | qué [ropa] me pongo
  - means: { sky: rain }
    say: lluvia[s] | llover | lloviendo | paraguas | chubascos | llovizna | chubasquero | llovido
  - means: { sky: rain, opens: true }
    say: llueve
  - means: { sky: rain, opens: true, tense: future }
    say: lloverá
  - means: { sky: snow }
    say: nieve | nevar | nevando | nieva
  - means: { sky: snow, opens: true, tense: future }
    say: nevará
  - means: { sky: sun }
    say: sol | soleado | despejado
  - means: { sky: cloud }
    say: nublado | nubes
  - means: { sky: storm }
    say: tormenta[s] | truenos
  - means: { sky: frost }
    say: helada[s] | helar | hielo | escarcha
  - means: { sky: fog }
    say: niebla | neblina
  - means: { topic: sunrise }
    say: amanece | amanecer | amanecerá | (sale|saldrá) el sol | salida del sol
  - means: { topic: sunset }
    say: anochece | atardece | oscurece | atardecer | anochecer | se (pone|pondrá|mete|oculta) el sol | puesta (de|del) sol | se hace de noche
  - means: { topic: calendar, heads: true }
    say: calendario[s] | agenda
  - means: { topic: calendar }
    say: cita[s] | evento[s] | reunión | reuniones | plan | planes | compromiso[s] | agendado | planeado | libre
  - means: { topic: calendar, form: what }
    say: qué (tengo|tenemos) [que hacer]
  - means: { form: what }
    say: qué (tengo|tenemos) (en|apuntado|pendiente)
  - means: { topic: shopping }
    say: lista (de la compra|de [las] compras|del súper|del supermercado|del mandado) | compra | compras | (que|por) comprar
  - means: { topic: shopping, form: what }
    say: qué [más] (hay que|tengo que|tenemos que|falta|falta por|necesito|necesitamos|hace falta) comprar | qué nos falta
  - means: { topic: chores }
    say: tarea[s] [pendientes] | lista de (tareas|pendientes|cosas por hacer) | por hacer | quehaceres
  - means: { topic: changes }
    say: cambiado | cambios | cambió | pasado | pasó | ocurrido | actividad
