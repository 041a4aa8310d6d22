# What people call devices and rooms.

words:
  - means: { kind: light }
    say: luz | lucecita | light
  - means: { kind: light, plural: true }
    say: luces | iluminación | alumbrado | lights
  - means: { kind: lamp }
    say: lámpara | lamparita | lamparilla | velador | lamp
  - means: { kind: lamp, plural: true }
    say: lámparas | lamparitas | veladores
  - means: { kind: plug }
    say: enchufe | interruptor | toma de corriente | tomacorriente | relé
  - means: { kind: plug, plural: true }
    say: enchufes | interruptores | tomacorrientes
  - means: { kind: fan }
    say: ventilador | abanico
  - means: { kind: fan, plural: true }
    say: ventiladores | abanicos
  - means: { kind: cover }
    say: cubierta
  - means: { kind: cover, plural: true }
    say: cubiertas
  - means: { kind: blind }
    say: persiana | estor | veneciana
  - means: { kind: blind, plural: true }
    say: persianas | estores | venecianas
  - means: { kind: curtain }
    say: cortina | visillo
  - means: { kind: curtain, plural: true }
    say: cortinas | visillos
  - means: { kind: shutter }
    say: contraventana | postigo
  - means: { kind: shutter, plural: true }
    say: contraventanas | postigos
  - means: { kind: awning }
    say: toldo
  - means: { kind: awning, plural: true }
    say: toldos
  - means: { kind: window }
    say: ventana | ventanal
  - means: { kind: window, plural: true }
    say: ventanas | ventanales
  - means: { kind: door }
    say: puerta
  - means: { kind: door, plural: true }
    say: puertas
  - means: { kind: garage }
    say: (puerta|portón) (del|de) (garaje|garage) | (puerta|portón) de la cochera
  - means: { kind: garage, plural: true }
    say: puertas (del|de) garaje
  - means: { kind: gate }
    say: portón | verja | reja
  - means: { kind: gate, plural: true }
    say: portones | verjas | rejas
  - means: { kind: valve }
    say: válvula | grifo | llave de paso | canilla | electroválvula
  - means: { kind: valve, plural: true }
    say: válvulas | grifos | llaves de paso
  - means: { kind: lock }
    say: cerradura | cerrojo | pestillo | chapa | candado
  - means: { kind: lock, plural: true }
    say: cerraduras | cerrojos | pestillos | chapas
  - means: { kind: climate }
    say: termostato | climatización | climatizador | bomba de calor
  - means: { kind: climate, plural: true }
    say: termostatos | climatizadores
  - means: { kind: air_conditioner }
    say: aire [acondicionado] | clima | [mini] split | acondicionador
  - means: { kind: air_conditioner, plural: true }
    say: aires [acondicionados] | climas
  - means: { kind: heater }
    say: radiador | calefactor | caloventor
  - means: { kind: heater, plural: true }
    say: radiadores | calefactores
  - means: { kind: humidifier }
    say: humidificador
  - means: { kind: humidifier, plural: true }
    say: humidificadores
  - means: { kind: dehumidifier }
    say: deshumidificador
  - means: { kind: dehumidifier, plural: true }
    say: deshumidificadores
  - means: { kind: water_heater }
    say: termo [eléctrico] | calentador [de agua] | agua caliente | boiler | calefón | termotanque
  - means: { kind: water_heater, plural: true }
    say: termos | calentadores
  - means: { kind: purifier }
    say: purificador [de aire]
  - means: { kind: purifier, plural: true }
    say: purificadores [de aire]
  - means: { kind: media }
    say: reproductor [multimedia]
  - means: { kind: media, plural: true }
    say: reproductores
  - means: { kind: tv }
    say: tele | televisión | televisor | tv
  - means: { kind: tv, plural: true }
    say: teles | televisiones | televisores
  - means: { kind: speaker }
    say: altavoz | bocina | parlante | equipo de (música|sonido) | estéreo
  - means: { kind: speaker, plural: true }
    say: altavoces | bocinas | parlantes
  - means: { kind: vacuum }
    say: aspirador[a] [robot] | robot [aspirador|aspiradora|de limpieza] | roomba
  - means: { kind: vacuum, plural: true }
    say: aspiradoras | aspiradores
  - means: { kind: mower }
    say: cortacésped | robot cortacésped | podadora | cortadora de (césped|pasto)
  - means: { kind: mower, plural: true }
    say: cortacéspedes
  - means: { kind: sprinkler }
    say: riego [automático] | aspersor | regador
  - means: { kind: sprinkler, plural: true }
    say: aspersores | regadores
  - means: { kind: coffee }
    say: cafetera | café | cafecito | máquina de café | taza de café | nespresso
  - means: { kind: coffee, plural: true }
    say: cafeteras
  - means: { kind: scene }
    say: escena | escenario
  - means: { kind: scene, plural: true }
    say: escenas
  - means: { kind: script }
    say: script | rutina | secuencia | guion
  - means: { kind: script, plural: true }
    say: scripts | rutinas
  - means: { kind: button }
    say: botón
  - means: { kind: button, plural: true }
    say: botones
  - means: { kind: siren }
    say: sirena
  - means: { kind: siren, plural: true }
    say: sirenas
  - means: { kind: camera }
    say: cámara [de (seguridad|vigilancia)]
  - means: { kind: camera, plural: true }
    say: cámaras [de (seguridad|vigilancia)]
  - means: { kind: alarm }
    say: alarma [de seguridad|antirrobo] | sistema de (alarma|seguridad)
  - means: { kind: alarm, plural: true }
    say: alarmas
  - means: { kind: list }
    say: lista
  - means: { kind: list, plural: true }
    say: listas
  - means: { kind: light, narrow: true }
    say: foco | bombilla | bombillo | ampolleta
  - means: { kind: light, narrow: true, plural: true }
    say: focos | bombillas | bombillos | ampolletas
  - means: { narrow: true }
    say: radiador[es] | calefactor[es] | estor[es]
  # "Esta" is also "está" without its accent, so it is known only with its noun.
  - means: { kind: light }
    say: esta luz
  - means: { kind: lamp }
    say: esta lámpara
  - means: { kind: blind }
    say: esta persiana
  - means: { kind: air_conditioner, quantity: speed }
    say: ventilador del (aire|aire acondicionado|clima)
  - means: { annex: true, role: noun }
    say: baño | aseo | vestidor | balcón
  - means: { implies: media }
    say: |
      música | canción | pista | tema | reproducción | podcast | vídeo | película | peli | serie | multimedia | esta (canción|música)
      lo que (suena|está sonando)
  - means: { role: noun }
    say: |
      salón | sala | cocina | comedor | dormitorio | recámara | pasillo | entrada | recibidor | despacho | oficina | estudio | garaje | cochera
      jardín | patio | terraza | porche | piscina | sótano | ático | trastero | lavadero | despensa | escalera[s] | gimnasio | taller | bodega
      techo | pared | mesa | mesita | mesilla | escritorio | cama | sofá | espejo | pie | tira | lectura | izquierda | derecha | trasera | delantera
      principal | invitados | agua | gas | bomba | cargador | radio | árbol | manta | plancha | ducha | filtro | caldera | estufa | chimenea

# Words for the same room or thing, without accents. Many devices keep their English names.
synonyms:
  - [sala de estar, cuarto de estar, living room, salon, sala, living, lounge]
  - [cocina, kitchen]
  - [comedor, dining room]
  - [
      dormitorio principal,
      habitacion principal,
      recamara principal,
      habitacion de matrimonio,
      cuarto principal,
      master bedroom,
    ]
  - [cuarto de bano, bano, aseo, lavabo, servicio, bathroom]
  - [dormitorio, habitacion, cuarto, recamara, pieza, alcoba, bedroom]
  - [pasillo, corredor, hallway]
  - [entrada, recibidor, vestibulo, hall, entrance]
  - [despacho, oficina, estudio, office, study]
  - [garaje, cochera, garage]
  - [jardin, patio, garden]
  - [terraza, balcon, terrace]
  - [porche, porch]
  - [lavadero, lavanderia, cuarto de lavado, laundry]
  - [sotano, basement]
  - [atico, buhardilla, desvan, attic]
  - [piscina, alberca, pileta, pool]
  - [escalera, escaleras, stairs]
  - [invitados, visitas, huespedes, guest]
  - [ninos, chicos, peques, nenes, infantil, kids]
  - [
      puerta principal,
      puerta de entrada,
      puerta de la entrada,
      puerta de la calle,
      puerta de casa,
      puerta delantera,
      front door,
    ]
  - [puerta del garaje, porton, garage door]
  - [puerta trasera, puerta de atras, back door]
  - [lampara de pie, lampara de piso, floor lamp]
  - [mesita de noche, mesilla de noche, mesa de luz, mesita, mesilla, buro, bedside]
  - [escritorio, desk]
  - [techo, plafon, ceiling]
  - [tira led, tira de led, tira de leds, tira de luces, leds, led strip]
  - [sofa, sillon, couch]
  - [nevera, frigorifico, frigo, refrigerador, refri, heladera, fridge]
  - [congelador, freezer]
  - [lavadora, lavarropas, washing machine, washer]
  - [lavavajillas, lavaplatos, lavatrastes, friegaplatos, dishwasher]
  - [secadora, secarropas, dryer]
  - [hervidor, pava, kettle]
  - [horno, oven]
  - [ordenador, computadora, compu, pc, computer]
  - [tele, television, televisor, tv]
  - [extractor, campana]
  - [acuario, pecera, aquarium]
  - [coche, carro, auto, car]
  - [navidad, christmas]
  - [noche de cine, noche de pelicula, modo cine, cine, pelicula, movie night]
  - [aspiradora, aspirador, robot aspirador, robot vacuum]
  - [wifi, internet]
  - [mama, mami]
  - [papa, papi]
