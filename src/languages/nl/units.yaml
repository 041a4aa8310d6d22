# Units that can be converted. A Dutch "ons" is 100 grams, and a "pond" 500.

parts:
  sum_unit.milligram: milligram | mg
  sum_unit.gram: gram[men] | g
  sum_unit.100 gram: ons
  sum_unit.500 gram: pond
  sum_unit.kilogram: kilogram | kilo[s] | kg
  sum_unit.tonne: ton
  sum_unit.ounce: ounce[s] | oz
  sum_unit.pound: pound[s] | (engelse|amerikaanse) pond | lb[s]
  sum_unit.milliliter: milliliter[s] | ml | cc
  sum_unit.centiliter: centiliter[s] | cl
  sum_unit.deciliter: deciliter[s] | dl
  sum_unit.liter: liter[s] | l
  sum_unit.5 milliliter: theelepel[s] | koffielepel[s]
  sum_unit.15 milliliter: eetlepel[s]
  sum_unit.cup: cup[s]
  sum_unit.pint: pint[s]
  sum_unit.gallon: gallon[s]
  sum_unit.cubic meter: kubieke meter[s] | kuub
  sum_unit.millimeter: millimeter[s] | mm
  sum_unit.centimeter: centimeter[s] | cm
  sum_unit.meter: meter[s] | m
  sum_unit.kilometer: kilometer[s] | km
  sum_unit.inch: inch[es] | duim
  sum_unit.foot: voet | feet | foot
  sum_unit.yard: yard[s]
  sum_unit.mile: mijl[en] | mile[s]
  sum_unit.nautical mile: zeemijl[en]
  sum_unit.square meter: vierkante meter[s]
  sum_unit.square foot: vierkante voet
  sum_unit.square kilometer: vierkante kilometer[s]
  sum_unit.acre: acre[s]
  sum_unit.hectare: hectare[s]
  sum_unit.celsius: "[graad|graden] (celsius|c)"
  sum_unit.fahrenheit: "[graad|graden] (fahrenheit|f)"
  sum_unit.kelvin: "[graad|graden] kelvin"
  sum_unit.degree: graad | graden
  sum_unit.second: seconde[n|s]
  sum_unit.minute: minuut | minuten
  sum_unit.hour: uur | uren
  sum_unit.day: dag[en]
  sum_unit.week: week | weken
  sum_unit.0.0833333333333333 year: maand[en]
  sum_unit.year: jaar | jaren
  sum_unit.mile per hour: mph | mijl per uur
  sum_unit.kilometer per hour: km u | (kilometer|km) per uur
  sum_unit.meter per second: meter per seconde
  sum_unit.nautical mile per hour: knoop | knopen
  sum_unit.watt: watt
  sum_unit.kilowatt: kilowatt | kw
  sum_unit.735.49875 watt: pk | paardenkracht
  sum_unit.kilowatt-hour: kilowattuur | kwh
  sum_unit.watt-hour: wattuur
  sum_unit.kilojoule: kilojoule[s] | kj
  sum_unit.4184 joule: "[kilo]calorie[ën] | kcal"
  sum_unit.bar: bar
  sum_unit.psi: psi
  sum_unit.megabyte: megabyte[s] | mb
  sum_unit.gigabyte: gigabyte[s] | gb
  sum_unit.terabyte: terabyte[s] | tb
