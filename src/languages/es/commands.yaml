# Verbs, quantities, values and options. A verb is listed as tú, vos, usted and ustedes give it, as an infinitive, and as it
# follows "no" or "quiero que". Pronouns that are written on to it need no entry: "apágala", "súbemelo".

words:
  # Said of much besides devices.
  - means: { everyday: true }
    say: |
      (roj|amarill|blanc|morad|dorad)(o|a|os|as) | verde[s] | azul[es] | naranja[s] | rosa[s] | rosad(o|a) | marrón | [verde] lima
      más (rápido|deprisa|lento|despacio) | menos rápido | aceler(a|e|ar) | fren(a|ar) | adelant(a|e|ar) | (cambia|cambiar|cambie) de tema
      a casa | volver | vuelva | regres(a|e|ar) | devuelv(e|a) | devolver | de vuelta | a su sitio | aparc(a|ar) | (vuelve|vuelva|volver|volvé|regresa|regrese|regresar) a casa
      limpi(a|e|ar) | frieg(a|ue) | fregar | riega | riegue | calient(a|e) | enfrí(a|e|ar) | pasa (la|el)
  - means: { role: set }
    say: |
      ajust(a|e|ar|es|ad) | cambi(a|e|ar|es|ad) | establec(e|er) | establezca[s] | configur(a|e|ar|es) | fij(a|e|ar|es) | regul(a|e|ar|es)
      modific(a|ar) | modifique[s] | sitú(a|e|ar) | coloc(a|ar) | coloque | gradú(a|e|ar) | defin(e|a|ir) | program(a|e|ar) | haz | haga | hacé | hacer
      seleccion(a|e|ar) | elige | elija | elegir | escoge | us(a|e|ar) | mand(a|e|ar) | enví(a|e|ar) | llev(a|e|ar) | muev(e|a) | mover | pas(a|e|ar) (a|al)
      prepar(a|e|ar) | pint(a|ar) | tiñe | posicion(a|e|ar) | que (vaya|se vaya) | (vuelve|vuelva|volver|volvé|regresa|regrese|regresar) (a|al) | ve | ir | vete
      déjal(a|o|as|os) (a|al|en)
  - means: { role: set, orElse: turn_on }
    say: pon | poné | ponga | pongan | pongas | poner | poned | (dale|dele) [a|al] | dar | da | met(e|er) | meta
  - means: { role: polite, orElse: turn_on }
    say: (me|nos) (pones|ponés)
  - means: { role: set, implies: media }
    say: habla | hable | oír | escuchar | ver
  - means: { role: want }
    say: quiero | quisiera | queremos | necesito | necesitamos | me gustaría | dame | deme | danos | me apetece | me (das|haces|preparas)

  - means: { verb: turn_on }
    say: |
      enciend(e|a|an|as) | encend(er|é|ed) | prend(e|a|an|as|er|ed) | activ(a|e|en|es|ar|ad) | conect(a|e|es|ar) | enchuf(a|e|ar)
      habilit(a|e|ar) | [que] se (encienda|prenda|active)[n] | en marcha | a funcionar | on
  - means: { verb: turn_on, implies: light }
    say: ilumin(a|e|ar) | alumbr(a|e|ar) | hágase la luz
  - means: { verb: turn_on, implies: tv }
    say: (quiero|queremos) ver (la tele|la televisión|tele|televisión)
  - means: { verb: turn_off }
    say: |
      apag(a|ar|ad) | apague[n|s] | desactiv(a|e|en|es|ar|ad) | desconect(a|e|es|ar) | desenchuf(a|e|ar) | deshabilit(a|e|ar)
      [que] se (apague|desactive)[n] | off
  - means: { verb: turn_off, needsObject: true }
    say: quit(a|e|es|ar|ad) | cort(a|e|ar) | sac(a|ar)
  - means: { verb: turn_off, implies: light }
    say: fuera luces | (deja|dejar) a oscuras | a oscuras
  - means: { verb: toggle }
    say: altern(a|e|ar) | conmut(a|e|ar)
  - means: { verb: open }
    say: abr(e|a|an|as|ir|í|id) | descorr(e|a|er) | [que] se abra[n]
  # A lock is "closed", with or without "con llave".
  - means: { verb: close, saidOf: [lock, lock] }
    say: cierr(a|e|en|es) | cerr(ar|á|ad) | ech(a|e|ar) | [que] se cierre[n]
  - means: { verb: close, needsObject: true }
    say: corr(e|a|er)
  - means: { verb: open, saidOf: [awning, close] }
    say: recog(e|er) | recoja | enroll(a|e|ar) | repliega | replegar | pliega
  - means: { verb: close, saidOf: [awning, open] }
    say: extiend(e|a) | extender | despliega | desplegar | desenroll(a|ar)
  - means: { saidOf: [awning, open] }
    say: sac(a|ar)
  - means: { verb: lock }
    say: bloque(a|e|es|ar) | asegur(a|e|ar) | tranc(a|ar) | atranc(a|ar) | trab(a|e|ar)
  - means: { verb: lock, implies: lock, separable: true }
    say: (cierra|cierre|cierres|cerrar|cerrá) con (llave|seguro|pestillo|cerrojo)
  - means: { verb: lock, role: participle }
    say: con (llave|seguro|pestillo|cerrojo) | bloquead(o|a|os|as) | cerrad(o|a|os|as) con llave
  - means: { verb: lock, implies: lock }
    say: (echa|eche|echar|échale|pon|ponga|poner|ponle|pasa|pásale) [la|el] (llave|seguro) | (pon|ponga|poner|ponle|pasa|corre) el (pestillo|cerrojo)
  - means: { verb: lock, implies: lock, role: all }
    say: (cierra|cierre|cerrar) (toda la|la) casa [con llave]
  - means: { verb: unlock }
    say: desbloque(a|e|es|ar) | destrab(a|e|ar) | desatranc(a|ar)
  - means: { verb: unlock, separable: true }
    say: (abre|abra|abrir|abrí) con llave
  - means: { verb: unlock, implies: lock }
    say: (quita|quite|quitar|quítale|descorre) [la|el] (llave|seguro|pestillo|cerrojo)
  - means: { verb: arm }
    say: arm(a|e|ar)
  - means: { verb: disarm }
    say: desarm(a|e|ar)
  - means: { verb: start }
    say: inici(a|e|es|ar) | arranc(a|ar) | arranque | empiez(a) | empiece | empez(ar|á) | comienza | comience | comenzar | a trabajar | que (empiece|arranque)
  - means: { verb: stop }
    say: detén | deteng(a|as) | deten(er|é) | detente | par(ar|e|es|ad) | basta [de] | (deja|deje|dejá|dejar) de | fren(a|ar) | que (pare|se pare|se detenga)
  - means: { verb: stop, needsObject: true }
    say: cancel(a|e|ar) | termin(a|e|ar) | finaliz(a|ar) | stop
  - means: { verb: run }
    say: ejecut(a|e|es|ar) | lanz(a|ar) | lance | puls(a|e|ar) | presion(a|e|ar) | aprieta | apretar | aplic(a|ar) | dispar(a|ar) | accion(a|e|ar)
  - means: { verb: play }
    say: |
      reanud(a|e|ar) | continú(a|e|ar) [con] | retom(a|e|ar) | despaus(a|e|ar) | (sigue|siga|seguir|seguí) (con|reproduciendo|sonando)
      (quita|quite|quitar|quítale|saca) [la] pausa | prosigue
  - means: { verb: play, implies: media }
    say: reproduc(e|ir|í) | reproduzca | reproduciendo | [al] play | (reproduce|reproducir) (de nuevo|otra vez) [la] música | que (siga|suene|continúe)
  - means: { verb: pause }
    say: paus(a|e|es|ar) | al pause | (en|a la|una) pausa | interrump(e|a|ir) | suspend(e|a|er)
  - means: { verb: next }
    say: |
      siguiente | (siguiente|próxima|próximo) (canción|pista|tema|episodio|capítulo|emisora|canal|elemento|vídeo)
      (canción|pista|tema|episodio|capítulo|emisora|canal|elemento|vídeo) siguiente | salt(a|e|ar|ate) | avanz(a|ar) | avance | adelant(a|e|ar)
      (salta|saltar|sáltate|salte|pasa|pasar|pase|omite|omitir|avanza|avanzar|adelanta|adelantar) (esta|este|de|una|un) (canción|pista|tema)
      (cambia|cambiar|cambie|cámbiale) [de|la|esta] (canción|pista|tema) | (pasa|pasar|pase) (la|el) (canción|pista|tema) | (otra canción|otro tema)
  - means: { verb: previous }
    say: |
      anterior | (anterior|última|último) (canción|pista|tema|episodio|capítulo|vídeo|elemento|audio) | retroced(e|a|er) | (vuelve|vuelva|volver|ve|ir) [hacia|para] atrás
      (canción|pista|tema|episodio|capítulo|emisora|canal|elemento|vídeo) (anterior|previa|previo|de antes) | la de antes | previ(a|o)
      (reproduce|reproducir|reproduzca) (de nuevo|otra vez) | (repite|repetir|repita) (la última (canción|pista)|el último tema|la (canción|pista) anterior)
      (retrocede|retroceder|retroceda|regresa|regresar) (una|un|la|de) (canción|pista|tema) | (una canción|una pista|un tema) [hacia|para] atrás
  - means: { verb: mute }
    say: silenci(a|e|es|ar|o|ate) | mute[a|e|ar] | enmudec(e|er) | call(a|ar|ate) | cállese | sin (sonido|volumen) | mudo | (en|modo) silencio
  - means: { verb: unmute }
    say: |
      de[s]silenci(a|e|ar) | desmute(a|e|ar) | desenmudec(e|er) | (deja|deje|dejar) de (silenciar|mutear)
      (devuelve|devolver|devuélvele|recupera|recuperar|restaura|restaurar|restablece|restablecer|reactiva|reactivar) el (sonido|volumen|audio)
  - means: { verb: dock }
    say: |
      a [la|su] (base|estación) [de carga] | que (vuelva|regrese) | a (cargar|cargarse|recargar|recargarse) | (a su|al) cargador | a su sitio | de vuelta | aparc(a|ar)
      (vuelve|vuelva|volver|volvé|regresa|regrese|regresar) a (casa|[la|su] base [de carga]|(la|su) estación [de carga]|cargar|cargarse)
  - means: { verb: dock, needsObject: true }
    say: regres(a|e|ar) | devuelv(e|a) | devolver | retorn(a|e|ar) | vuelva | volver | a casa
  - means: { verb: start, implies: vacuum }
    say: |
      (limpi(a|e|ar)|aspir(a|e|ar)|barr(e|er)|frieg(a|ue)|fregar|trapea) [el (suelo|piso)] | [la] limpieza | que (limpie|aspire) | a (limpiar|aspirar)
  - means: { verb: start, kind: vacuum, implies: vacuum }
    say: (pasa|pase|pasar) (la aspiradora|el aspirador|el robot|la roomba)
  # Before a robot's name: "pasa la Conga".
  - means: { verb: start, implies: vacuum }
    say: pasa (la|el)
  - means: { verb: start, implies: mower }
    say: (corta|corte|cortar|siega|segar) (el césped|el pasto|la hierba)
  - means: { verb: start, implies: sprinkler }
    say: (riega|riegue|regar|regá) [el césped|el pasto|las plantas]

  # "¿Me apagas la luz?"
  - means: { verb: turn_on, role: polite }
    say: (me|nos) (enciendes|prendes|activas|encendés)
  - means: { verb: turn_off, role: polite }
    say: (me|nos) (apagas|quitas|desactivas)
  - means: { verb: open, role: polite }
    say: (me|nos) (abres|abrís)
  - means: { verb: close, role: polite }
    say: (me|nos) (cierras|cerrás)
  - means: { direction: 1, role: polite }
    say: (me|nos) (subes|subís)
  - means: { direction: -1, role: polite }
    say: (me|nos) bajas
  # These ask for something only beside "quiero", "pon" or "por favor".
  - means: { verb: turn_on, role: participle }
    say: (encendid|prendid|activad|conectad)(o|a|os|as) | enciendes | prendes
  - means: { verb: turn_off, role: participle }
    say: (apagad|desactivad|desconectad)(o|a|os|as) | apagas
  - means: { verb: open, role: participle }
    say: abiert(o|a|os|as) | abres
  - means: { verb: close, role: participle }
    say: cerrad(o|a|os|as) | cierras
  # After a subject, these tell what it does: "la persiana sube a las ocho".
  - means: { finite: true }
    say: enciende | prende | apaga | activa | desactiva | sube | baja | aumenta | arranca | empieza | termina | limpia | calienta | enfría | ilumina

  - means: { quantity: brightness }
    say: brillo | luminosidad | brillantez | intensidad | nivel de (luz|iluminación) | claridad
  - means: { quantity: color_temperature }
    say: temperatura (de|del) color | calidez | tono de blanco
  - means: { quantity: temperature }
    say: temperatura | temperatura (objetivo|deseada) | consigna
  - means: { quantity: volume }
    say: volumen | sonido | audio | voz | tu (volumen|voz)
  - means: { quantity: speed }
    say: velocidad | velocidad de ventilación | flujo de aire
  - means: { quantity: position }
    say: posición | apertura | altura
  - means: { quantity: humidity }
    say: humedad
  - means: { quantity: value }
    say: valor
  - means: { direction: 1 }
    say: |
      sub(e|a|an|as|ir|í|id) | aument(a|e|es|ar) | increment(a|e|ar) | elev(a|e|ar) | levant(a|e|ar) | alz(a|ar) | [que] se suba[n]
      más alt(o|a) | (hacia|para|más) arriba
  - means: { direction: -1 }
    say: |
      baj(a|e|en|es|ar|ad) | reduc(e|ir|í) | reduzca[s] | disminu(ye|ya|ir|í) | decrement(a|e|ar) | rebaj(a|e|ar) | aminor(a|ar) | [que] se baje[n]
      más (bajo|baja|bajito|bajita|flojo|floja|flojito|suave) | menos (alto|alta|fuerte) | (hacia|para|más) abajo
  - means: { direction: 1 }
    say: más fuerte | más potencia
  - means: { usually: volume }
    say: más (alto|bajo|bajito|fuerte|flojo|flojito) | menos (alto|fuerte)
  - means: { direction: 1, quantity: brightness }
    say: aclar(a|e|ar) | más (brillo|brillante|brillantes|clara|claro|intensa|intensas|intensidad|luminosa|luminosidad) | (ilumina|alumbra) más
  - means: { direction: 1, quantity: brightness, implies: light }
    say: más (luz|iluminación|claridad)
  - means: { direction: -1, quantity: brightness }
    say: atenú(a|e|es|ar) | oscurec(e|er) | oscurezca | suaviz(a|ar) | menos (brillo|brillante|intensa|intensidad) | más (tenue|tenues|oscura|oscuro)
  - means: { direction: -1, quantity: brightness, implies: light }
    say: menos (luz|iluminación|claridad)
  - means: { direction: 1, quantity: volume }
    say: más (volumen|sonido) | volumen arriba
  - means: { direction: -1, quantity: volume }
    say: menos (volumen|sonido|ruido) | volumen abajo
  - means: { direction: 1, quantity: temperature }
    say: más (calor|caliente|calentito|temperatura) | calient(a|e) | calent(ar|á) | caldea | menos frío
  - means: { direction: -1, quantity: temperature }
    say: más (frío|fresco|fresquito) | enfrí(a|e|ar) | refresc(a|ar) | menos (calor|temperatura)
  - means: { direction: 1, quantity: speed }
    say: más (rápido|deprisa|velocidad) | aceler(a|e|ar)
  - means: { direction: -1, quantity: speed }
    say: más (lento|despacio) | menos (velocidad|rápido) | ralentiz(a|ar)
  - means: { size: little }
    say: un (poco|poquito|poquitín|pelín|toque|tantito|pelo|punto|nivel) [de] | poquito | tantito | ligeramente | algo | levemente
  - means: { size: lot }
    say: mucho | bastante | un montón
  - means: { level: max }
    say: |
      máxim(o|a) [posible] | tope | a full | del todo | por completo | completamente | totalmente | a toda (potencia|velocidad) | hasta arriba
      de par en par | maximiz(a|ar) | (lo|el|la) más (alt(o|a)|fuerte) [posible] | mayor
  - means: { level: max, quantity: brightness }
    say: lo más brillante [posible] | a toda luz
  - means: { level: min, quantity: brightness }
    say: lo más tenue [posible]
  - means: { level: max, quantity: volume }
    say: a todo volumen
  - means: { level: min }
    say: mínim(o|a) [posible] | hasta abajo | minimiz(a|ar) | (lo|el|la) más baj(o|a) [posible] | menor
  - means: { level: low }
    say: bajo | bajito | bajita | suave | lent(o|a) | flojo
  - means: { level: low, quantity: brightness }
    say: tenue | tenues | intensidad baja
  - means: { level: low, quantity: speed }
    say: velocidad baja | baja velocidad
  - means: { level: medium }
    say: medio | media | intermedi(o|a)
  - means: { level: high }
    say: alto | alta | fuerte | rápid(o|a)
  - means: { value: 50 }
    say: mitad | media altura | y medio
  - means: { value: 25 }
    say: un cuarto | una cuarta parte
  - means: { value: 75 }
    say: tres cuartos | tres cuartas partes
  - means: { value: 33 }
    say: un tercio
  - means: { value: 67 }
    say: dos tercios
  - means: { value: 10 }
    say: una rendija
  - means: { value: 1, unit: degrees }
    say: un (grado|gradito)
  - means: { value: 0.5, unit: degrees }
    say: medio grado
  - means: { value: 2, unit: degrees }
    say: un par de grados
  - means: { unit: percent }
    say: "% | por (ciento|cien) | puntos"
  - means: { unit: degrees }
    say: ° | º | grado[s]
  - means: { unit: "°C" }
    say: "[°|grados] (c|celsius|centígrados)"
  - means: { unit: "°F" }
    say: "[°|grados] (f|fahrenheit)"
  - means: { unit: kelvin }
    say: k | [grados] kelvin[s]
  - means: { unit: level, leading: true }
    say: nivel | velocidad

  - means: { complaint: true, quantity: brightness, direction: 1 }
    say: |
      está [muy|demasiado|un poco|bastante|todo] oscuro | no (veo|se ve) (nada|bien|casi nada) | hay [muy] poca luz
  - means: { complaint: true, quantity: brightness, direction: -1 }
    say: hay (demasiada|mucha) luz | está (demasiado|muy) brillante
  - means: { complaint: true, quantity: volume, direction: -1 }
    say: (está demasiado|suena (demasiado|muy)) (alto|fuerte)
  - means: { complaint: true, quantity: volume, direction: 1 }
    say: suena (demasiado|muy) bajo | no (oigo|se oye|escucho|se escucha) (nada|bien)
  - means: { complaint: true, quantity: temperature, direction: 1 }
    say: (tengo|tenemos|hace) [mucho|demasiado|un poco de|bastante] frío | me estoy (helando|congelando)
  - means: { complaint: true, quantity: temperature, direction: -1 }
    say: (tengo|tenemos|hace) [mucho|demasiado|un poco de|bastante] calor | me estoy asando

  - means: { choice: color }
    say: "[de] color | [de] tono"
  - means: { choice: mode }
    say: modo | opción | preajuste
  - means: { choice: fan_mode }
    say: modo (de|del) ventilador | [potencia de] succión
  - means: { choice: source }
    say: fuente
  - means: { choice: color, option: red }
    say: roj(o|a|os|as)
  - means: { choice: color, option: orange }
    say: naranja[s] | anaranjad(o|a) | ámbar
  - means: { choice: color, option: yellow }
    say: amarill(o|a|os|as)
  - means: { choice: color, option: green }
    say: verde[s] [claro|oscuro|menta]
  - means: { choice: color, option: cyan }
    say: cian | celeste
  - means: { choice: color, option: blue }
    say: azul[es] [claro|oscuro|marino|cielo]
  - means: { choice: color, option: purple }
    say: morad(o|a|os|as) | púrpura | lila
  - means: { choice: color, option: pink }
    say: rosa[s] | rosad(o|a)
  - means: { choice: color, option: white }
    say: blanc(o|a|os|as)
  - means: { choice: color, option: magenta }
    say: magenta | fucsia
  - means: { choice: color, option: violet }
    say: violeta
  - means: { choice: color, option: indigo }
    say: índigo | añil
  - means: { choice: color, option: turquoise }
    say: turquesa
  - means: { choice: color, option: gold }
    say: dorad(o|a)
  - means: { choice: color, option: lime }
    say: "[verde] lima"
  - means: { choice: color, option: brown }
    say: marrón | color café
  - means: { choice: color, option: lavender }
    say: lavanda
  - means: { choice: source, option: netflix }
    say: netflix
  - means: { choice: source, option: youtube }
    say: youtube
  - means: { choice: source, option: disney }
    say: disney [plus]
  - means: { choice: source, option: prime }
    say: prime video | amazon prime
  - means: { choice: source, option: hdmi 1 }
    say: hdmi (1|uno)
  - means: { choice: source, option: hdmi 2 }
    say: hdmi (2|dos)
  - means: { choice: source, option: hdmi 3 }
    say: hdmi (3|tres)
  - means: { quantity: color_temperature, level: min }
    say: luz de [las|una] vela[s] | vela
  - means: { quantity: color_temperature, level: low }
    say: blanc(o|a) (cálid(o|a)|suave) | cálid(o|a|os|as) | (con|a|en) [una] luz cálida
  - means: { quantity: color_temperature, level: medium }
    say: "[blanco] (neutr(o|a)|natural)"
  - means: { quantity: color_temperature, level: high }
    say: blanc(o|a) frí(o|a) | fría | frías | luz (de|del) día | luz diurna | (con|a|en) [una] luz fría
  - means: { quantity: color_temperature, direction: -1 }
    say: más cálid(o|a|as)
  - means: { quantity: color_temperature, direction: 1 }
    say: más (fría|frías|blanca|blancas)
  - means: { option: heat, implies: heater }
    say: calefacción | calefa | calor
  - means: { option: cool, implies: air_conditioner }
    say: frío | refrigeración | enfriamiento
  - means: { option: dry, implies: climate }
    say: seco | deshumidificación | deshumidificar
  - means: { option: fan_only, implies: climate }
    say: (modo|solo) (ventilador|ventilación)
  - means: { option: auto }
    say: auto | automátic(o|a)
  - means: { option: heat_cool }
    say: frío [y] calor | calor [y] frío
  - means: { option: eco }
    say: eco | ahorro | económico
  - means: { option: comfort }
    say: confort
  - means: { option: away }
    say: ausente | ausencia | fuera de casa | modo (fuera|total)
  - means: { option: home }
    say: modo [en] casa | modo parcial
  - means: { option: night }
    say: modo (noche|nocturno)
  - means: { option: sleep }
    say: modo (sueño|dormir)
  - means: { option: quiet }
    say: silencios(o|a)
  - means: { option: boost }
    say: turbo | boost
