# Units that can be converted.

parts:
  sum_unit.milligram: miligramo[s] | mg
  sum_unit.gram: gramo[s] | g
  sum_unit.kilogram: kilogramo[s] | kilo[s] | kg
  sum_unit.tonne: tonelada[s]
  sum_unit.ounce: onza[s]
  sum_unit.pound: libra[s]
  sum_unit.milliliter: mililitro[s] | ml | centímetros cúbicos
  sum_unit.centiliter: centilitro[s] | cl
  sum_unit.deciliter: decilitro[s]
  sum_unit.liter: litro[s] | l
  sum_unit.teaspoon: cucharadita[s]
  sum_unit.tablespoon: cucharada[s] [sopera[s]]
  sum_unit.US fluid ounce: onza[s] líquida[s]
  sum_unit.cup: taza[s]
  sum_unit.pint: pinta[s]
  sum_unit.gallon: galón | galones
  sum_unit.cubic meter: metro[s] cúbico[s]
  sum_unit.millimeter: milímetro[s] | mm
  sum_unit.centimeter: centímetro[s] | cm
  sum_unit.meter: metro[s] | m
  sum_unit.kilometer: kilómetro[s] | km
  sum_unit.inch: pulgada[s]
  sum_unit.foot: pie[s]
  sum_unit.yard: yarda[s]
  sum_unit.mile: milla[s]
  sum_unit.nautical mile: milla[s] náutica[s]
  sum_unit.square meter: metro[s] cuadrado[s]
  sum_unit.square foot: pie[s] cuadrado[s]
  sum_unit.square kilometer: kilómetro[s] cuadrado[s]
  sum_unit.acre: acre[s]
  sum_unit.hectare: hectárea[s]
  sum_unit.celsius: "[grado[s]] (celsius | centígrado[s] | c)"
  sum_unit.fahrenheit: "[grado[s]] (fahrenheit | f)"
  sum_unit.kelvin: "[grado[s]] kelvin"
  sum_unit.degree: grado[s]
  sum_unit.second: segundo[s]
  sum_unit.minute: minuto[s]
  sum_unit.hour: hora[s]
  sum_unit.day: día[s]
  sum_unit.week: semana[s]
  sum_unit.0.0833333333333333 year: mes | meses
  sum_unit.year: año[s]
  sum_unit.mile per hour: milla[s] por hora
  sum_unit.kilometer per hour: kilómetro[s] por hora | km h
  sum_unit.meter per second: metro[s] por segundo
  sum_unit.nautical mile per hour: nudo[s]
  sum_unit.watt: vatio[s]
  sum_unit.kilowatt: kilovatio[s] | kw
  sum_unit.horsepower: caballo[s] de fuerza
  sum_unit.kilowatt-hour: kilovatio[s] hora | kwh
  sum_unit.kilojoule: kilojulio[s]
  sum_unit.4184 joule: "[kilo]caloría[s] | kcal"
  sum_unit.bar: bar | bares
  sum_unit.psi: psi
  sum_unit.megabyte: megabyte[s] | mega[s]
  sum_unit.gigabyte: gigabyte[s] | giga[s]
  sum_unit.terabyte: terabyte[s] | tera[s]
