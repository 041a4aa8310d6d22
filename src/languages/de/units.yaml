# Units that can be converted. A number before a unit's name makes a multiple of it: a Pfund is 500 grams.

parts:
  sum_unit.milligram: milligramm | mg
  sum_unit.gram: gramm | g
  sum_unit.10 gram: deka[gramm] | dag
  sum_unit.500 gram: pfund
  sum_unit.kilogram: kilo[gramm] | kg
  sum_unit.50 kilogram: zentner
  sum_unit.tonne: tonne[n]
  sum_unit.ounce: unze[n]
  sum_unit.pound: (englische[s|n]|amerikanische[s|n]) pfund | pound[s] | lb[s]
  sum_unit.milliliter: milliliter[n] | ml
  sum_unit.centiliter: zentiliter[n] | cl
  sum_unit.deciliter: deziliter[n] | dl
  sum_unit.liter: liter[n] | l
  sum_unit.5 milliliter: teelöffel[n] | tl
  sum_unit.15 milliliter: esslöffel[n] | el
  sum_unit.US fluid ounce: flüssigunze[n]
  sum_unit.cup: cup[s] | tasse[n]
  sum_unit.pint: pint[s]
  sum_unit.gallon: gallone[n]
  sum_unit.cubic meter: kubikmeter[n]
  sum_unit.millimeter: millimeter[n] | mm
  sum_unit.centimeter: zentimeter[n] | cm
  sum_unit.meter: meter[n] | m
  sum_unit.kilometer: kilometer[n] | km
  sum_unit.inch: zoll | inch[es]
  sum_unit.foot: fuß
  sum_unit.yard: yard[s]
  sum_unit.mile: meile[n]
  sum_unit.nautical mile: seemeile[n]
  sum_unit.square meter: quadratmeter[n] | qm
  sum_unit.square foot: quadratfuß
  sum_unit.square kilometer: quadratkilometer[n]
  sum_unit.acre: acre[s]
  sum_unit.hectare: hektar
  sum_unit.celsius: "[grad] (celsius | c)"
  sum_unit.fahrenheit: "[grad] (fahrenheit | f)"
  sum_unit.kelvin: "[grad] kelvin"
  sum_unit.degree: grad
  sum_unit.second: sekunde[n]
  sum_unit.minute: minute[n]
  sum_unit.hour: stunde[n]
  sum_unit.day: tag[e|en]
  sum_unit.week: woche[n]
  sum_unit.0.0833333333333333 year: monat[e|en]
  sum_unit.year: jahr[e|en]
  sum_unit.mile per hour: mph | meilen pro stunde
  sum_unit.kilometer per hour: km h | stundenkilometer[n] | kilometer pro stunde
  sum_unit.meter per second: meter pro sekunde
  sum_unit.nautical mile per hour: knoten
  sum_unit.watt: watt
  sum_unit.kilowatt: kilowatt | kw
  sum_unit.735.49875 watt: ps | pferdestärke[n]
  sum_unit.kilowatt-hour: kilowattstunde[n] | kwh
  sum_unit.watt-hour: wattstunde[n]
  sum_unit.kilojoule: kilojoule | kj
  sum_unit.4184 joule: "[kilo] kalorie[n] | kcal"
  sum_unit.bar: bar
  sum_unit.psi: psi
  sum_unit.megabyte: megabyte | mb
  sum_unit.gigabyte: gigabyte | gb
  sum_unit.terabyte: terabyte | tb
