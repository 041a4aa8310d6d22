# Units that can be converted.

parts:
  sum_unit.milligram: milligramme[s] | mg
  sum_unit.gram: gramme[s] | g
  sum_unit.kilogram: kilogramme[s] | kilo[s] | kg
  sum_unit.tonne: tonne[s]
  sum_unit.ounce: once[s] | oz
  sum_unit.pound: livre[s] | lb
  sum_unit.milliliter: millilitre[s] | ml
  sum_unit.centiliter: centilitre[s] | cl
  sum_unit.deciliter: décilitre[s] | dl
  sum_unit.liter: litre[s]
  sum_unit.5 milliliter: (cuillère|cuiller)[s] à (café|thé)
  sum_unit.15 milliliter: (cuillère|cuiller)[s] à (soupe|table)
  sum_unit.250 milliliter: tasse[s]
  sum_unit.US fluid ounce: once[s] liquide[s]
  sum_unit.cup: cup[s]
  sum_unit.pint: pinte[s]
  sum_unit.gallon: gallon[s]
  sum_unit.cubic meter: mètre[s] cube[s]
  sum_unit.millimeter: millimètre[s] | mm
  sum_unit.centimeter: centimètre[s] | cm
  sum_unit.meter: mètre[s]
  sum_unit.kilometer: kilomètre[s] | km
  sum_unit.inch: pouce[s]
  sum_unit.foot: pied[s]
  sum_unit.yard: yard[s] | verge[s]
  sum_unit.mile: mile[s]
  sum_unit.nautical mile: mille[s] (marin|nautique)[s]
  sum_unit.square meter: mètre[s] carré[s]
  sum_unit.square foot: pied[s] carré[s]
  sum_unit.square kilometer: kilomètre[s] carré[s]
  sum_unit.acre: acre[s]
  sum_unit.hectare: hectare[s]
  sum_unit.celsius: "[degré[s]|°] (celsius|centigrade[s]) | ° c"
  sum_unit.fahrenheit: "[degré[s]|°] fahrenheit | ° f"
  sum_unit.kelvin: "[degré[s]] kelvin[s]"
  sum_unit.degree: degré[s] | °
  sum_unit.second: seconde[s]
  sum_unit.minute: minute[s]
  sum_unit.hour: heure[s]
  sum_unit.day: jour[s] | journée[s]
  sum_unit.week: semaine[s]
  sum_unit.0.0833333333333333 year: mois
  sum_unit.year: an[s] | année[s]
  sum_unit.mile per hour: mph | mile[s] (par|à l') heure
  sum_unit.kilometer per hour: km h | kilomètre[s] [par|à l'] heure
  sum_unit.meter per second: mètre[s] par seconde
  sum_unit.nautical mile per hour: nœud[s]
  sum_unit.watt: watt[s]
  sum_unit.kilowatt: kilowatt[s] | kw
  sum_unit.735.49875 watt: cheval | chevaux
  sum_unit.kilowatt-hour: kilowatt[s] heure[s] | kwh
  sum_unit.watt-hour: watt[s] heure[s]
  sum_unit.kilojoule: kilojoule[s] | kj
  sum_unit.4184 joule: "[kilo]calorie[s] | kcal"
  sum_unit.bar: bar[s]
  sum_unit.psi: psi
  sum_unit.megabyte: mégaoctet[s] | mo
  sum_unit.gigabyte: gigaoctet[s] | go | giga[s]
  sum_unit.terabyte: téraoctet[s]
