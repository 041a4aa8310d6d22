# The time somewhere else. A city that names its time zone, such as Amsterdam, is known in that spelling without a line here.

parts:
  zone.Europe/London: Londen | Engeland | Schotland | het Verenigd Koninkrijk | Groot-Brittannië
  zone.Europe/Dublin: Ierland
  zone.Europe/Lisbon: Lissabon | Portugal
  zone.Europe/Paris: Parijs | Frankrijk
  zone.Europe/Berlin: Berlijn | Duitsland | München | Keulen
  zone.Europe/Brussels: Brussel | België | Antwerpen | Gent
  zone.Europe/Amsterdam: Nederland | Rotterdam | Den Haag | Utrecht
  zone.Europe/Madrid: Spanje | Barcelona
  zone.Europe/Rome: Italië | Milaan
  zone.Europe/Vienna: Wenen | Oostenrijk
  zone.Europe/Zurich: Zwitserland
  zone.Europe/Stockholm: Zweden
  zone.Europe/Warsaw: Warschau | Polen
  zone.Europe/Athens: Athene | Griekenland
  zone.Europe/Kyiv: Oekraïne | Kyiv
  zone.Europe/Istanbul: Turkije | Istanboel | Ankara
  zone.Europe/Moscow: Moskou
  zone.Africa/Casablanca: Marokko
  zone.Africa/Cairo: Egypte
  zone.Africa/Johannesburg: Zuid-Afrika | Kaapstad
  zone.Asia/Jerusalem: Israël | Jeruzalem
  zone.Asia/Kolkata: India | [New] Delhi | Mumbai
  zone.Asia/Bangkok: Thailand | Vietnam
  zone.Asia/Makassar: Bali
  zone.Asia/Shanghai: China | Peking | Beijing
  zone.Asia/Seoul: "[Zuid] Korea"
  zone.Asia/Tokyo: Tokio | Japan
  zone.Pacific/Auckland: Nieuw-Zeeland
  zone.Pacific/Honolulu: Hawaï
  zone.America/Los_Angeles: Californië | San Francisco | Seattle | Las Vegas
  zone.America/New_York: Boston | Washington | Miami | Montreal
  zone.America/Paramaribo: Suriname
  zone.America/Curacao: Willemstad | Bonaire
  zone.America/Sao_Paulo: Rio [de Janeiro]
  zone.America/Argentina/Buenos_Aires: Argentinië

sentences:
  world_clock.time: |
    [weet je|vertel] (hoe laat (is het|het is)|wat is de tijd|[de] tijd) (in|op) {zone}
    [weet je|vertel] hoe laat het (in|op) {zone} is

replies:
  time_elsewhere: In {place} is het[ {weekday|weekday}] {time|clock}.

examples:
  - { say: hoe laat is het nu in Tokio, skill: world_clock.time }
