# What people mean when they do not say it outright. en/meanings.yaml explains the file.

wording:
  place: dans {}
  here: ici
  rooms: chambre | salle de bain | cuisine | salon | séjour | salle à manger | bureau | couloir | entrée | grenier | cave | garage | véranda
  scene: active {}
  script: lance {}

meanings:
  lights_on:
    means: |
      allume {device:la lumière} {place}
      augmente la luminosité de {device:la lumière} {place}
    said: |
      on n'y voit rien | il fait noir comme dans un four | je suis dans le noir | la nuit tombe, je ne vois plus rien
  brighter:
    means: |
      augmente la luminosité de {device:la lumière} {place}
      allume {device:la lumière} {place}
    said: |
      j'ai du mal à lire avec cette lumière | l'éclairage est trop faible | c'est lugubre ici
  dimmer:
    means: |
      tamise {device:la lumière} {place}
    said: |
      la lumière me fait mal aux yeux | je suis ébloui | une ambiance plus douce serait bien
  lights_off:
    means: |
      éteins {device:la lumière} {place}
    said: |
      je veux être dans le noir | plus besoin de lumière
  warmer_light:
    means: |
      mets {device:la lumière} {place} en blanc chaud
    said: |
      cette lumière est trop froide | on dirait un éclairage d'hôpital
  cooler_light:
    means: |
      mets {device:la lumière} {place} en blanc froid
    said: |
      cette lumière est trop jaune
  warmer:
    means: |
      monte {device:le chauffage} {place}
      monte la température {place}
      allume {device:le chauffage} {place}
      éteins {device:le ventilateur} {here}
    said: |
      je grelotte | je suis frigorifié | il fait un froid de canard ici | j'ai les pieds gelés
  cooler:
    means: |
      baisse {device:la clim} {here}
      allume {device:la clim} {here}
      baisse la température {place}
      allume {device:le ventilateur} {here}
    said: |
      je transpire | c'est une fournaise ici | on cuit dans cette pièce
  fresh_air:
    means: |
      allume {device:le ventilateur} {here}
      ouvre {device:la fenêtre} {here}
      allume {device:la clim} {here}
      monte {device:le ventilateur} {here}
    said: |
      ça sent le renfermé | on manque d'air ici
  fan_faster:
    means: |
      monte {device:le ventilateur} {place}
    said: |
      je sens à peine le ventilateur
  fan_slower:
    means: |
      baisse {device:le ventilateur} {place}
    said: |
      le ventilateur souffle trop
  fan_off:
    means: |
      éteins {device:le ventilateur} {place}
    said: |
      j'en ai assez de ce ventilateur
  humidify:
    means: |
      allume {device:l'humidificateur} {place}
      monte {device:l'humidificateur} {place}
    said: |
      l'air est trop sec
  dehumidify:
    means: |
      allume {device:le déshumidificateur} {place}
    said: |
      c'est trop humide ici
  purify:
    means: |
      allume {device:le purificateur} {place}
      monte {device:le purificateur} {place}
      allume {device:le ventilateur} {here}
    said: |
      l'air est plein de poussière
  shade:
    means: |
      ferme {device:les volets} {here}
      ferme {device:les rideaux} {here}
    said: |
      j'ai le soleil dans les yeux | les voisins voient tout chez nous
  daylight:
    means: |
      ouvre {device:les volets} {here}
      ouvre {device:les rideaux} {here}
    said: |
      laisse entrer le soleil | je veux voir dehors
  louder:
    means: |
      monte le volume de {device:l'enceinte} {place}
      monte le volume de {device:la télé} {place}
      monte le volume {place}
    said: |
      j'entends à peine la musique | on ne comprend pas les dialogues
  quieter:
    means: |
      baisse le volume de {device:l'enceinte} {place}
      baisse le volume de {device:la télé} {place}
      baisse le volume {place}
    said: |
      ça me casse les oreilles | on ne s'entend plus parler
  mute:
    means: |
      coupe le son de {device:l'enceinte} {place}
      coupe le son de {device:la télé} {place}
      coupe le son {place}
    said: |
      je ne veux plus aucun son
  unmute:
    means: |
      remets le son de {device:l'enceinte} {place}
      remets le son de {device:la télé} {place}
    said: |
      le son peut revenir
  pause:
    means: |
      mets {device:la musique} en pause {place}
      mets {device:la télé} en pause {place}
      pause {place}
    said: |
      fige le film, je reviens
  resume:
    means: |
      reprends {device:la musique} {place}
      reprends {place}
    said: |
      on reprend là où on en était
  next_track:
    means: |
      morceau suivant {place}
    said: |
      je déteste cette chanson | j'en ai marre de ce morceau
  previous_track:
    means: |
      morceau précédent {place}
    said: |
      je préférais la chanson d'avant
  some_music:
    means: |
      joue de la musique {place}
      reprends {place}
    said: |
      c'est trop silencieux ici, il manque de la musique
  play:
    means: |
      joue {text} {place}
    said: |
      je suis d'humeur à écouter [du jazz]
  tv_on:
    means: |
      allume {device:la télé} {place}
    said: |
      j'ai envie de regarder quelque chose
  tv_off:
    means: |
      éteins {device:la télé} {place}
    said: |
      plus personne ne regarde la télé
  vacuum:
    means: |
      démarre {device:l'aspirateur} {place}
      nettoie le sol {place}
      démarre {device:l'aspirateur}
    said: |
      il y a des miettes partout | le sol est sale
  dock:
    means: |
      renvoie {device:l'aspirateur} à sa base
    said: |
      l'aspirateur a assez travaillé
  mow:
    means: |
      démarre {device:la tondeuse}
    said: |
      l'herbe est trop haute
  water:
    means: |
      allume {device:l'arrosage}
    said: |
      la pelouse a soif
  coffee:
    means: |
      allume {device:la cafetière}
    said: |
      il me faut de la caféine
  hot_water:
    means: |
      allume {device:le chauffe-eau}
    said: |
      l'eau de la douche est froide
  device_on:
    means: |
      allume {device} {place}
    said: |
      j'ai besoin que la lampe fonctionne
  device_off:
    means: |
      éteins {device} {place}
    said: |
      j'ai fini avec la lampe
  set_temperature:
    means: |
      règle la température {place} à {number}
    said: |
      21 degrés, ce serait parfait
  shopping:
    means: |
      ajoute {text} à la liste de courses
    said: |
      j'ai fini [le beurre], il en faudra
  timer:
    means: |
      mets un minuteur de {when}
    said: |
      les pâtes doivent cuire dix minutes
  wake:
    means: |
      réveille-moi {when}
    said: |
      je dois être sur pied à sept heures
  ask_weather:
    means: |
      quel temps fait-il
    said: |
      ça donne quoi dehors
  ask_rain:
    means: |
      est-ce qu'il va pleuvoir aujourd'hui
    said: |
      je vais me faire tremper si je sors
  ask_temperature:
    means: |
      quelle est la température {here}
      quelle est la température {place}
    said: |
      que dit le thermomètre
  ask_time:
    means: |
      quelle heure est-il
    said: |
      il est déjà tard
  ask_calendar:
    means: |
      qu'est-ce que j'ai dans mon agenda {when}
      qu'est-ce que j'ai dans mon agenda aujourd'hui
    said: |
      ma journée est chargée ou pas
  ask_shopping:
    means: |
      qu'est-ce qu'il y a sur la liste de courses
    said: |
      je rapporte quoi du magasin
  ask_locked:
    means: |
      est-ce que les portes sont verrouillées
    said: |
      on peut dormir tranquilles côté portes
  ask_lights:
    means: |
      quelles lumières sont allumées
    said: |
      j'ai oublié des lampes quelque part
  ask_home:
    means: |
      qui est à la maison
    said: |
      je suis seul ici ou pas

# Sentences that ask for nothing that Bridle does.
none: |
  il ne fait pas froid ici | la température est parfaite | il faisait noir hier soir | il fait chaud en Espagne | ma soupe est trop chaude
  je ne vois pas pourquoi | la lampe est cassée | comment changer une ampoule | j'ai déjà passé l'aspirateur | déverrouille la porte
  raconte-moi une blague | je suis fatigué | le dîner est prêt | appelle maman | commande une pizza | quelle est la capitale du Pérou
