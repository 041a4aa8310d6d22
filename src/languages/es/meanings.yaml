# What people mean when they do not say it outright. en/meanings.yaml explains the form.

wording:
  place: en {}
  here: aquí
  rooms: dormitorio | habitación | baño | cocina | salón | sala | comedor | despacho | oficina | pasillo | ático | sótano | garaje | terraza
  scene: activa {}
  script: ejecuta {}

meanings:
  lights_on:
    means: |
      enciende {device:las luces} {place}
      sube el brillo de {device:las luces} {place}
    said: |
      no veo nada de nada | esto parece una cueva | estamos a oscuras | está negro como boca de lobo | ya se ha hecho de noche y no veo | me voy a tropezar con tanta oscuridad
  brighter:
    means: |
      sube el brillo de {device:las luces} {place}
      enciende {device:las luces} {place}
    said: |
      casi no puedo leer | falta luz para trabajar | la lámpara alumbra muy poco | me estoy dejando la vista | qué penumbra hay aquí
  dimmer:
    means: |
      atenúa {device:las luces} {place}
    said: |
      la luz me hace daño en los ojos | me deslumbra la lámpara | esto parece un quirófano | quiero un ambiente más íntimo | me encandila tanta luz
  lights_off:
    means: |
      apaga {device:las luces} {place}
    said: |
      ya no hace falta la luz | no puedo dormir con la luz | quiero oscuridad total | estamos gastando luz para nada | ya terminé de leer y quiero dormir
  warmer_light:
    means: |
      pon {device:las luces} {place} en blanco cálido
    said: |
      esta luz parece de hospital | la luz es demasiado azulada
  cooler_light:
    means: |
      pon {device:las luces} {place} en blanco frío
    said: |
      la luz es demasiado amarillenta | quiero una luz para concentrarme
  warmer:
    means: |
      sube {device:la calefacción} {place}
      sube la temperatura {place}
      enciende {device:la calefacción} {place}
      apaga {device:el ventilador} {here}
    said: |
      estoy tiritando | tengo los pies helados | esto parece una nevera | qué frío hace aquí | me muero de frío | no entro en calor
  cooler:
    means: |
      baja {device:el aire acondicionado} {here}
      enciende {device:el aire acondicionado} {here}
      baja la temperatura {place}
      enciende {device:el ventilador} {here}
    said: |
      estoy sudando | esto es un horno | me derrito | qué calor hace aquí | me muero de calor | qué bochorno
  fresh_air:
    means: |
      enciende {device:el ventilador} {here}
      abre {device:la ventana} {here}
      enciende {device:el aire acondicionado} {here}
    said: |
      el ambiente está muy cargado | no corre nada de aire | hay que ventilar | huele a cerrado
  fan_faster:
    means: |
      sube {device:el ventilador} {place}
    said: |
      el ventilador casi no se nota | el ventilador no sopla nada
  fan_slower:
    means: |
      baja {device:el ventilador} {place}
    said: |
      el ventilador sopla demasiado | se me vuelan los papeles
  fan_off:
    means: |
      apaga {device:el ventilador} {place}
    said: |
      ya no hace falta el ventilador | me molesta la corriente del ventilador
  humidify:
    means: |
      enciende {device:el humidificador} {place}
      sube {device:el humidificador} {place}
    said: |
      el ambiente está muy seco | tengo la garganta reseca
  dehumidify:
    means: |
      enciende {device:el deshumidificador} {place}
    said: |
      hay muchísima humedad | las paredes están húmedas
  purify:
    means: |
      enciende {device:el purificador} {place}
      sube {device:el purificador} {place}
    said: |
      hay mucho polvo en el ambiente | huele a fritanga | el polen me hace estornudar
  shade:
    means: |
      cierra {device:las persianas} {here}
      cierra {device:las cortinas} {here}
    said: |
      me da el sol en la cara | nos ven los vecinos | el sol se refleja en la pantalla | quiero intimidad
  daylight:
    means: |
      abre {device:las persianas} {here}
      abre {device:las cortinas} {here}
    said: |
      que entre el sol | quiero ver la calle | quiero luz natural
  louder:
    means: |
      sube el volumen de {device:el altavoz} {place}
      sube el volumen de {device:la tele} {place}
      sube el volumen {place}
    said: |
      casi no se oye | no entiendo lo que dicen | dale caña a la música | apenas escucho la tele
  quieter:
    means: |
      baja el volumen de {device:el altavoz} {place}
      baja el volumen de {device:la tele} {place}
      baja el volumen {place}
    said: |
      me voy a quedar sordo | vas a despertar al bebé | qué escándalo de música | la tele está a todo trapo
  mute:
    means: |
      silencia {device:el altavoz} {place}
      silencia {device:la tele} {place}
      silencia {place}
    said: |
      no quiero oír los anuncios | que no suene nada
  unmute:
    means: |
      activa el sonido de {device:el altavoz} {place}
      activa el sonido de {device:la tele} {place}
    said: |
      que se vuelva a oír | la tele se ha quedado muda
  pause:
    means: |
      pausa {device:la música} {place}
      pausa {device:la tele} {place}
    said: |
      aguanta la peli que voy al baño | me llaman, congela eso | basta de música por ahora
  resume:
    means: |
      reanuda {device:la música} {place}
    said: |
      sigue por donde iba | ya he vuelto, que siga la música
  next_track:
    means: |
      siguiente canción {place}
    said: |
      esta canción no me gusta | estoy harto de este tema
  previous_track:
    means: |
      canción anterior {place}
    said: |
      me gustaba más la de antes | quiero oír otra vez la que sonó antes
  some_music:
    means: |
      reanuda la música {place}
    said: |
      esto está muy callado | anima esto con música | me apetece bailar
  tv_on:
    means: |
      enciende {device:la tele} {place}
    said: |
      a ver qué dan en la tele | va a empezar el partido
  tv_off:
    means: |
      apaga {device:la tele} {place}
    said: |
      nadie está viendo la tele | se acabó la tele por hoy
  vacuum:
    means: |
      inicia {device:la aspiradora} {place}
      inicia {device:la aspiradora}
    said: |
      el suelo está lleno de migas | hay pelusas por todas partes | el piso está sucio
  dock:
    means: |
      manda {device:la aspiradora} a la base
    said: |
      la aspiradora me está molestando | el robot ya ha limpiado bastante
  mow:
    means: |
      inicia {device:el cortacésped}
    said: |
      el césped está muy alto | el jardín parece una selva
  water:
    means: |
      enciende {device:el riego}
    said: |
      el césped está seco | las plantas del jardín tienen sed
  coffee:
    means: |
      enciende {device:la cafetera}
    said: |
      necesito cafeína | me vendría bien un cafelito
  hot_water:
    means: |
      enciende {device:el calentador}
    said: |
      el agua sale fría | quiero ducharme con agua caliente
  shopping:
    means: |
      añade {text} a la lista de la compra
    said: |
      casi no queda [leche] | estamos sin [huevos] | no hay [pan] en casa
  ask_weather:
    means: |
      qué tiempo hace
    said: |
      cómo pinta el día | hace bueno para salir
  ask_rain:
    means: |
      va a llover hoy
    said: |
      me voy a mojar si salgo | puedo tender fuera
  ask_time:
    means: |
      qué hora es
    said: |
      se me ha ido el santo al cielo con la hora | es muy tarde ya
  ask_locked:
    means: |
      están las puertas cerradas con llave
    said: |
      puedo dormir tranquilo | no sé si eché la llave
  ask_lights:
    means: |
      qué luces están encendidas
    said: |
      no sé si me dejé alguna luz
  ask_home:
    means: |
      quién está en casa
    said: |
      estoy solo en casa | anda alguien por casa

none: |
  abre la puerta de la calle | déjame entrar | he perdido las llaves | arranca el coche | apaga el móvil | activa el bluetooth
  hola | gracias | eres un inútil | cómo te llamas | cuéntame un chiste | habla más despacio | tengo hambre | qué sueño tengo | me duele la espalda
  el bebé está dormido | la cena está lista | recoge tu cuarto | haz los deberes | saca la basura | pon la mesa | baja al perro | sube a cenar
  llama a mamá | manda un correo a Juan | pide una pizza | reserva una mesa | paga el recibo de la luz | ha subido el precio de la luz
  cuánto dinero tengo | cómo se hace el arroz | cuál es la capital de Perú | cómo está el tráfico | lava las cortinas | cambia la bombilla
  ya he regado las plantas | los vecinos hacen ruido | el café está frío | el portátil se calienta
