# How the language sounds, for sentences that speech-to-text got wrong.

hearing:
  # Words differ by one letter far more often than in English: "apaga" and "paga", "cierra" and "sierra".
  tolerance: 0.2
  common: |
    enciende | prende | apaga | pon | sube | baja | cierra | la | el | del | de | en | al
    luz | luces | lámpara | ventilador | persiana[s] | cortina[s] | música | altavoz | tele | calefacción | termostato | aspiradora
    pausa | reanuda | reproduce | siguiente | anterior | silencia | canción | brillo | volumen | temperatura | color | grados
    añade | lista | compra | temporizador | alarma | recuérdame | cancela | minutos | anuncia | escena
    # These are never supplied. They are listed so that nothing else is taken for what sounds like them.
    abre | desbloquea | diez | veinte | treinta | cuarenta | cincuenta | sesenta | setenta | ochenta | noventa | cien
  # Rooms and things that a home may lack, and everyday words one letter away from a command. None is taken for something else.
  things: |
    ático | balcón | baño | aseo | bodega | buhardilla | cocina | comedor | cochera | despacho | despensa | dormitorio | entrada | escalera
    estudio | garaje | gimnasio | jardín | lavadero | oficina | pasillo | patio | piscina | porche | recibidor | sala | salón | sótano | taller
    terraza | trastero | vestidor | acuario | árbol | armario | bomba | caldera | cama | cámara | cargador | chimenea | cuna | espejo | estufa
    fuente | horno | manta | mesa | mesita | pared | plancha | proyector | radio | router | sofá | techo | tira | izquierda | derecha
    paga | pagar | pague | apoya | aprende | aprender | entiende | entender | vende | tiende | sabe | nube | sufre | caja | faja | bajo
    tierra | sierra | cruz | puerto | huerta | cuenta | venta | persona[s] | tela | cara | causa | pasa | grande | color | dolor | olor
    próxim(a|o) | navegación | basura | ojos | boca | cena | cenar | comer | libro | mano | pelo | ropa | carta | pasar | plato[s] | poco[s] | loco[s] | foto[s]
  wake_words: "[ok|okay|oye|hey|hola] (nabu|nabo|jarvis|yarvis|mycroft|alexa)"
  silence: |
    gracias por (ver|mirar) [el vídeo] | suscríbete [al canal] | subtítulos [realizados] por la comunidad de amara org | hasta la próxima | música
  spelling:
    - { for: ch, write: ʃ }
    - { for: h, write: "" }
    - { for: ll, write: y }
    - { for: qu, write: k }
    - { for: c, before: e | i, write: s }
    - { for: c, write: k }
    - { for: z, write: s }
    - { for: g, before: e | i, write: h }
    - { for: j, write: h }
    - { for: gu, before: e | i, write: g }
    - { for: x, write: ks }
    - { for: v, write: b }
    - { for: rr, write: r }
    - { for: y$, write: i }
    - { for: y, write: j }
