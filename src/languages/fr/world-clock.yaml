# The time somewhere else. A city that names its time zone, such as Tokyo, is known in that spelling without a line here.

parts:
  zone.Europe/London: Londres | Angleterre | Royaume-Uni | Écosse
  zone.Europe/Dublin: Irlande
  zone.Europe/Lisbon: Lisbonne | Portugal
  zone.Europe/Paris: France | métropole | Lyon | Marseille
  zone.Europe/Brussels: Bruxelles | Belgique
  zone.Europe/Zurich: Suisse | Genève | Lausanne
  zone.Europe/Berlin: Allemagne | Munich
  zone.Europe/Madrid: Espagne | Barcelone
  zone.Europe/Rome: Italie | Milan | Venise
  zone.Europe/Amsterdam: Pays-Bas
  zone.Europe/Vienna: Vienne | Autriche
  zone.Europe/Warsaw: Varsovie | Pologne
  zone.Europe/Athens: Athènes | Grèce
  zone.Europe/Moscow: Moscou
  zone.Europe/Istanbul: Turquie
  zone.Africa/Algiers: Alger | Algérie
  zone.Africa/Casablanca: Maroc | Marrakech | Rabat
  zone.Africa/Tunis: Tunisie
  zone.Africa/Dakar: Sénégal
  zone.Africa/Abidjan: Côte d'Ivoire
  zone.Africa/Douala: Cameroun | Yaoundé
  zone.Africa/Cairo: Caire | Égypte
  zone.Indian/Reunion: "[la] Réunion"
  zone.Indian/Antananarivo: Madagascar
  zone.Indian/Mauritius: "[l'île] Maurice"
  zone.Asia/Beirut: Beyrouth | Liban
  zone.Asia/Kolkata: Inde | [New] Delhi | Bombay
  zone.Asia/Bangkok: Thaïlande | Vietnam | Hanoï
  zone.Asia/Singapore: Singapour
  zone.Asia/Shanghai: Chine | Pékin
  zone.Asia/Seoul: Corée [du Sud]
  zone.Asia/Tokyo: Japon | Kyoto
  zone.Pacific/Noumea: Nouvelle-Calédonie
  zone.Pacific/Tahiti: Papeete | Polynésie
  zone.Pacific/Auckland: Nouvelle-Zélande
  zone.America/Toronto: Montréal | Québec | Ottawa
  zone.America/New_York: Boston | Washington | Miami
  zone.America/Los_Angeles: Californie | San Francisco | Las Vegas
  zone.America/Mexico_City: Mexico
  zone.America/Cayenne: Guyane
  zone.America/Martinique: Antilles | Fort-de-France
  zone.America/Sao_Paulo: Rio [de Janeiro]
  zone.America/Argentina/Buenos_Aires: Argentine
  zone_in: à | au | aux | en

sentences:
  world_clock.time: |
    [dis-moi|sais-tu|tu sais] (quelle heure (est-il|il est)|il est quelle heure|[quelle est|donne] l'heure) <zone_in> {zone}
    <zone_in> {zone} (quelle heure (est-il|il est)|il est quelle heure)

replies:
  time_elsewhere: "{place|capital} : il est {time|clock}[, {weekday|weekday}]."

examples:
  - { say: quelle heure est-il à Montréal, skill: world_clock.time }
