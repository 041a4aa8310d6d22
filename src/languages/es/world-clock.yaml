# The time somewhere else. A city that names its time zone, such as Lima, is known without a line here.

parts:
  zone.Europe/Madrid: España | Barcelona | Sevilla | Valencia | Bilbao
  zone.Atlantic/Canary: Canarias | Tenerife | Las Palmas
  zone.Europe/London: Londres | Inglaterra | [el] Reino Unido | Escocia
  zone.Europe/Dublin: Irlanda
  zone.Europe/Lisbon: Lisboa | Portugal
  zone.Europe/Paris: Francia
  zone.Europe/Berlin: Alemania | Múnich
  zone.Europe/Rome: Roma | Italia | Milán
  zone.Europe/Amsterdam: Holanda | [los] Países Bajos
  zone.Europe/Brussels: Bruselas | Bélgica
  zone.Europe/Zurich: Suiza | Ginebra
  zone.Europe/Stockholm: Estocolmo | Suecia
  zone.Europe/Warsaw: Varsovia | Polonia
  zone.Europe/Athens: Atenas | Grecia
  zone.Europe/Istanbul: Estambul | Turquía
  zone.Europe/Moscow: Moscú
  zone.Africa/Cairo: El Cairo | Egipto
  zone.Africa/Casablanca: Marruecos
  zone.Asia/Kolkata: "[la] India | Nueva Delhi"
  zone.Asia/Bangkok: Tailandia
  zone.Asia/Singapore: Singapur
  zone.Asia/Manila: Filipinas
  zone.Asia/Shanghai: China | Pekín
  zone.Asia/Seoul: Seúl | Corea [del Sur]
  zone.Asia/Tokyo: Tokio | Japón
  zone.Australia/Sydney: Sídney
  zone.Pacific/Auckland: Nueva Zelanda
  zone.America/Los_Angeles: California | San Francisco | Las Vegas
  zone.America/Chicago: Houston | Dallas
  zone.America/New_York: Nueva York | Miami | Boston | Washington | Orlando
  zone.America/Mexico_City: "[[la] Ciudad de] México | Guadalajara"
  zone.America/Guatemala: Ciudad de Guatemala
  zone.America/Tegucigalpa: Honduras
  zone.America/Managua: Nicaragua
  zone.America/Havana: La Habana | Cuba
  zone.America/Santo_Domingo: "[la] República Dominicana"
  zone.America/Bogota: Colombia | Medellín | Cali
  zone.America/Caracas: Venezuela
  zone.America/Guayaquil: Ecuador | Quito
  zone.America/Lima: "[el] Perú"
  zone.America/La_Paz: Bolivia
  zone.America/Santiago: Chile | Santiago de Chile
  zone.America/Asuncion: Paraguay
  zone.America/Montevideo: Uruguay
  zone.America/Argentina/Buenos_Aires: "[la] Argentina"
  zone.America/Sao_Paulo: Río de Janeiro | San Pablo

sentences:
  world_clock.time: |
    [dime|sabes|decirme] (qué hora[s] (es|son|tienen)|[cuál es] [la] hora [actual|local]) (en|de) {zone}
    en {zone} qué hora es

replies:
  time_elsewhere: En {place} {time|clock|it_is}[ del {weekday|weekday}].

examples:
  - { say: qué hora es en Tokio, skill: world_clock.time }
