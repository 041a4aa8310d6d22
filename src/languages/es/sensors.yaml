# What a sensor's name tells of it, and what people call the things that sensors watch. Many keep their English names.

parts:
  name_says.outdoors: exterior | fuera | afuera | calle | jardín | patio | terraza | balcón | outside | outdoor | garden
  name_says.appliance: |
    nevera | frigorífico | refrigerador | congelador | horno | cpu | procesador | agua | depósito | caldera | termo | acuario | piscina | sonda
    fridge | freezer | oven | water | device
  name_says.remaining: restante | hora de (fin|finalización) | fin | remaining | left
  name_says.status: estado | fase | status | state
  name_says.charger: cargador | cargando | wallbox | charger
  name_says.whole_home: casa | hogar | vivienda | red | general | contador | medidor | house | home | grid
  name_says.today: hoy | diari(o|a) | today | daily
  name_says.month: mes | mensual | month | monthly
  name_says.yield: solar | fotovoltaica | producción | generación | exportada | vertida | pv
  programme.running: en (marcha|curso|funcionamiento) | funcionando | lavando | lavado | aclarado | centrifugando | centrifugado | secando | secado
  programme.over: terminad(o|a) | finalizad(o|a) | completad(o|a) | fin | list(o|a) | parad(o|a) | apagad(o|a) | inactiv(o|a) | en espera

question_words:
  - means: { role: noun, standsFor: pvpc | precio luz | precio de la luz | precio electricidad | electricity price }
    say: pvpc
  - means: { role: noun, standsFor: lavadora | lavarropas | washing machine | washer }
    say: colada | ropa | lavadora | lavarropas
  - means: { role: noun, standsFor: lavavajillas | lavaplatos | dishwasher }
    say: platos | lavavajillas | lavaplatos
  - means: { role: noun, standsFor: coche | carro | vehículo | tesla | leaf | zoe | ioniq | kona | wallbox | car }
    say: coche | carro | auto
  - means: { role: noun, standsFor: buzón | correo | mailbox }
    say: correo | cartero | buzón | cartas
  - means: { role: noun, standsFor: basura | residuos | reciclaje | recogida | waste }
    say: "[sacar la|recogen la] basura | reciclaje"
  - means: { role: noun, standsFor: solar | fotovoltaica | inversor | pv }
    say: (placas|paneles) [solares]
  - means: { role: noun, standsFor: nevera | frigorífico | refrigerador | heladera | fridge }
    say: nevera | frigorífico | refrigerador | refri | heladera
