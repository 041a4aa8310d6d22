# The time somewhere else. A city that names its time zone, such as London, is known in that spelling without a line here.

parts:
  zone.Europe/London: England | Schottland | Großbritannien
  zone.Europe/Dublin: Irland
  zone.Europe/Lisbon: Portugal | Lissabon
  zone.Europe/Paris: Frankreich
  zone.Europe/Berlin: Deutschland | München | Frankfurt | Hamburg | Köln
  zone.Europe/Vienna: Österreich | Wien
  zone.Europe/Zurich: "[der] Schweiz | Zürich | Bern | Genf"
  zone.Europe/Madrid: Spanien | Barcelona | Mallorca
  zone.Europe/Rome: Italien | Rom | Mailand | Venedig
  zone.Europe/Amsterdam: "[den] Niederlanden | Holland"
  zone.Europe/Brussels: Belgien | Brüssel
  zone.Europe/Copenhagen: Dänemark | Kopenhagen
  zone.Europe/Stockholm: Schweden
  zone.Europe/Helsinki: Finnland
  zone.Europe/Prague: Tschechien | Prag
  zone.Europe/Warsaw: Polen | Warschau
  zone.Europe/Athens: Griechenland | Athen | Kreta
  zone.Europe/Kyiv: "[der] Ukraine | Kiew | Kyjiw"
  zone.Europe/Istanbul: "[der] Türkei | Ankara | Antalya"
  zone.Europe/Moscow: Moskau | Sankt Petersburg
  zone.Atlantic/Canary: Teneriffa | Gran Canaria
  zone.Africa/Cairo: Ägypten | Kairo
  zone.Africa/Johannesburg: Südafrika | Kapstadt
  zone.Africa/Nairobi: Kenia
  zone.Asia/Jerusalem: Israel | Tel Aviv
  zone.Asia/Dubai: Abu Dhabi
  zone.Asia/Kolkata: Indien | [Neu] Delhi | Mumbai
  zone.Asia/Bangkok: Thailand | Vietnam | Hanoi
  zone.Asia/Singapore: Singapur | Malaysia
  zone.Asia/Shanghai: China | Peking | Schanghai
  zone.Asia/Seoul: "[Süd] Korea"
  zone.Asia/Tokyo: Japan | Tokio | Osaka
  zone.Australia/Sydney: Canberra
  zone.Pacific/Auckland: Neuseeland | Wellington
  zone.Pacific/Honolulu: Hawaii
  zone.America/Los_Angeles: Kalifornien | San Francisco | Seattle | Las Vegas
  zone.America/Chicago: Dallas | Houston
  zone.America/New_York: Boston | Washington | Miami | Montreal
  zone.America/Mexico_City: Mexiko Stadt
  zone.America/Sao_Paulo: Rio [de Janeiro]
  zone.America/Argentina/Buenos_Aires: Argentinien

sentences:
  world_clock.time: |
    [<tell> | weißt du] (wie spät | wie viel uhr | welche uhrzeit) (ist es | haben wir | haben sie | es) [gerade] (in | auf) {zone} [gerade] [ist]
    [<tell> | wie ist | was ist] [die] [aktuelle] (uhrzeit | zeit | ortszeit) (in | auf) {zone}

replies:
  time_elsewhere: In {place} ist es [{weekday|weekday}, ]{time|clock}.

examples:
  - { say: wie spät ist es in Tokio, skill: world_clock.time }
