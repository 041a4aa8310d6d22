# Sentences for what some devices can do: tilt, swing, direction, effects, shuffle, repeat, rooms to clean, and the helpers.

words:
  - means: { kind: automation }
    say: automatización
  - means: { kind: automation, plural: true }
    say: automatizaciones
  - means: { choice: effect, option: rainbow }
    say: arcoíris

parts:
  feature_on: activ(a|e|ar) | enciende | encender | prende | (pon|ponga|poner) [le] | inicia
  feature_off: desactiv(a|e|ar) | apag(a|ue|ar) | quit(a|e|ar) [le] | detén | detener | cancela
  feature_set: pon | ponga | poner | ajusta | ajustar | cambia | cambiar
  feature_of: (de|del|en|a|al) {target}
  feature_slats: "[las] (lamas|láminas|tablillas) [<feature_of>]"
  feature_percent: "{number} [por ciento|%] | [la] mitad {number=50}"
  feature_swing: "[la|el] [modo] (oscilación|giro|swing|balanceo|rotación) [{option}]"
  feature_shuffle: "[el|la] [modo|reproducción|orden] (aleatori(o|a)|shuffle)"
  feature_repeat: "[el|la] [modo] (repetición|bucle|repetir)"
  feature_song: (esta|la) (canción|pista) [actual] | (este|el) tema
  feature_queue: (este|el) (álbum|disco) | (esta|la) (lista [de reproducción]|playlist|cola) | todo
  feature_clean: aspir(a|e|ar) | limpi(a|e|ar) | barr(e|a|er) | friega | fregar | trapea
  feature_own_chore: (tengo|tenemos|hay) que | necesito | debo | voy a | toca | es hora de
  feature_time_word: hora
  feature_rooms: "[en|el (suelo|piso) (de|del)] {places} | aquí | esta habitación"

  feature_option.vertical: vertical | de arriba abajo
  feature_option.horizontal: horizontal | de lado a lado
  feature_option.both: ambos | ambas | en ambos sentidos
  feature_option.forward: normal | hacia delante | [modo] verano
  feature_option.reverse: invers(o|a) | al revés | hacia atrás | [modo] invierno

sentences:
  features.use: |
    haz (parpadear|que parpadee [n]) {target} [{when}] {task=flash}
    (inclin(a|e|ar)|orient(a|ar)) ({target}|<feature_slats>) [a|al] <feature_percent> [{when}] {quantity=tilt}
    (abre {number=100}|cierra {number=0}) <feature_slats> [{when}] {quantity=tilt}
    (<feature_set>|abre|cierra|gira) (<feature_slats>|la inclinación [<feature_of>]) (a|al|en) <feature_percent> [{when}] {quantity=tilt}
    <feature_on> <feature_swing> [<feature_of>] [{when}] {choice=swing}
    <feature_off> <feature_swing> [<feature_of>] [{when}] {choice=swing} {option=off}
    (haz (oscilar|girar|que (oscile|gire)) {target}|haz que {target} (oscile|gire)|pon {target} a (oscilar|girar)|que (oscile|gire) {target}) {choice=swing}
    [haz] que ({target} (deje de (oscilar|girar)|no (oscile|gire))|(deje de (oscilar|girar)|no (oscile|gire)) {target}) {choice=swing} {option=off}
    <feature_set> <feature_swing> [<feature_of>] (a|en) {option} {choice=swing}
    (invierte|invertir|cambia) (el (sentido [de giro]|giro)|la dirección) <feature_of> {choice=direction} {option=opposite}
    invierte {target} {choice=direction} {option=opposite}
    <feature_set> (el sentido [de giro]|la dirección) <feature_of> (a|en) {option} {choice=direction}
    <feature_set> {target} (en|con) [el] efecto [de] {own_option} [{when}] {choice=effect}
    <feature_on> [el] efecto [de] {own_option} <feature_of> [{when}] {choice=effect}
    <feature_set> el efecto <feature_of> (a|en) {own_option} {choice=effect}
    <feature_off> (el efecto|los efectos) [<feature_of>] {choice=effect} {option=off}
    [<feature_on>] [en] <feature_shuffle> [<feature_of>] {choice=shuffle} {option=on}
    (pon|reproduce) ({target}|<music_this>|<feature_queue>) en <feature_shuffle> {choice=shuffle} {option=on}
    (mezcla|baraja) (las canciones|<feature_queue>) {choice=shuffle} {option=on}
    <feature_off> <feature_shuffle> [<feature_of>] {choice=shuffle} {option=off}
    (repite|repetir|repita) (<feature_song> {option=one}|<feature_queue> {option=all}) [en {target}] {choice=repeat}
    (pon|reproduce) ((<feature_song>|esto|la) {option=one}|<feature_queue> {option=all}) en <feature_repeat> {choice=repeat}
    <feature_on> <feature_repeat> [<feature_of>] {choice=repeat} {option=on}
    (<feature_off> <feature_repeat>|deja de repetir) [<feature_of>] {choice=repeat} {option=off}
    (pon [me] algo|(quiero|dame|me apetece|pon [me]) (algo de|un poco de) música|quiero música) {verb=play} {kind=media}
    pon [me] otra [cosa|canción] [en {target}] {verb=next} {kind=media}
    ((sube|cambia) (de|un|el) canal {verb=next}|baja (de|un|el) canal {verb=previous}) [<feature_of>] {kind=tv}
  features.clean: |
    [empieza a] <feature_clean> <feature_rooms> [con {target}] [{when}]
    (pasa|pase|pasar) {target} (por|en) {places} [{when}]
    (manda|envía|pon|lleva) [a|al] {target} a <feature_clean> <feature_rooms> [{when}]
    ((dile|pídele) (a|al) {target} que|[haz] que {target}) <feature_clean> <feature_rooms> [{when}]
  features.clean_if_able: |
    (manda|envía|lleva) [a|al] {target} (a|al) {places} [{when}]
    (inicia|arranca) {target} en {places} [{when}]
  features.use_if_able: |
    <feature_set> {target} {clock} {task=set_time}
    ((suma|súmale|añade) {number} (a|al) {target}|incrementa {target} [en {number}]) {quantity=value} {direction=1}
    ((resta|réstale) {number} (a|al) {target}|decrementa {target} [en {number}]) {quantity=value} {direction=-1}
    pon {target} en [modo] (invierno {option=reverse}|verano {option=forward}) {choice=direction}
    (reinicia|resetea|pon a cero) {target} {task=reset}
    ((inicia|reanuda) {verb=start}|pausa {verb=pause}|(detén|cancela) {verb=stop}) [el temporizador] {target} {kind=timer}
    (inicia|pon) [el temporizador] {target} {length} {task=start_for} {kind=timer}

replies:
  name_the_room: ¿Qué habitación limpio? Pídemelo de nuevo con su nombre.

examples:
  - say: inclina las bedroom blinds al 30 por ciento
    skill: features.use
    calls: [set_cover_tilt_position cover.bedroom_blinds tilt_position=30]
  - say: activa la oscilación del ventilador
    skill: features.use
    calls: [oscillate fan.bedroom oscillating=true]
  - { say: repite esta canción, skill: features.use }
  - { say: aspira la kitchen, skill: features.clean }
  - { say: manda la aspiradora a la kitchen, skill: features.clean_if_able }
