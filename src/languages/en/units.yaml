# Units that can be converted. A number before a unit's name makes a multiple of it, as "500 gram" is half a kilo.

parts:
  sum_unit.milligram: milligram[s] | mg
  sum_unit.gram: gram[s] | gramme[s] | g
  sum_unit.kilogram: kilogram[s] | kilo[s] | kg[s]
  sum_unit.tonne: "[metric] (ton[s] | tonne[s])"
  sum_unit.ounce: ounce[s] | oz
  sum_unit.pound: pound[s] | lb[s]
  sum_unit.stone: stone[s]
  sum_unit.milliliter: (millilitre | milliliter)[s] | ml[s] | mil[s] | cc
  sum_unit.centiliter: (centilitre | centiliter)[s] | cl
  sum_unit.deciliter: (decilitre | deciliter)[s] | dl
  sum_unit.liter: (litre | liter)[s] | l
  sum_unit.teaspoon: teaspoon[s] | tsp[s]
  sum_unit.tablespoon: tablespoon[s] | tbsp[s]
  sum_unit.US fluid ounce: fluid ounce[s] | fl oz
  sum_unit.cup: cup[s]
  sum_unit.pint: pint[s]
  sum_unit.quart: quart[s]
  sum_unit.gallon: gallon[s]
  sum_unit.cubic meter: cubic (metre | meter)[s]
  sum_unit.millimeter: (millimetre | millimeter)[s] | mm
  sum_unit.centimeter: (centimetre | centimeter)[s] | cm[s]
  sum_unit.meter: (metre | meter)[s] | m
  sum_unit.kilometer: (kilometre | kilometer)[s] | km[s] | k[s] | kays
  sum_unit.inch: inch[es]
  sum_unit.foot: foot | feet | ft
  sum_unit.yard: yard[s]
  sum_unit.mile: mile[s]
  sum_unit.nautical mile: nautical mile[s]
  sum_unit.square meter: square (metre | meter)[s]
  sum_unit.square foot: square (foot | feet)
  sum_unit.square kilometer: square (kilometre | kilometer)[s]
  sum_unit.square mile: square mile[s]
  sum_unit.acre: acre[s]
  sum_unit.hectare: hectare[s]
  sum_unit.celsius: "[degree[s]] (celsius | centigrade | c)"
  sum_unit.fahrenheit: "[degree[s]] (fahrenheit | f)"
  sum_unit.kelvin: "[degree[s]] kelvin"
  sum_unit.degree: degree[s]
  sum_unit.second: second[s]
  sum_unit.minute: minute[s]
  sum_unit.hour: hour[s]
  sum_unit.day: day[s]
  sum_unit.week: week[s]
  sum_unit.0.0833333333333333 year: month[s]
  sum_unit.year: year[s]
  sum_unit.mile per hour: mph | mile[s] (per | an) hour
  sum_unit.kilometer per hour: kph | km h | (kilometre | kilometer)[s] (per | an) hour
  sum_unit.meter per second: (metre | meter)[s] (per | a) second
  sum_unit.nautical mile per hour: knot[s]
  sum_unit.watt: watt[s]
  sum_unit.kilowatt: kilowatt[s] | kw
  sum_unit.horsepower: horsepower | hp
  sum_unit.kilowatt-hour: kilowatt hour[s] | kwh
  sum_unit.watt-hour: watt hour[s]
  sum_unit.kilojoule: kilojoule[s] | kj
  sum_unit.4184 joule: "[kilo]calorie[s] | kcal"
  sum_unit.bar: bar
  sum_unit.psi: psi
  sum_unit.megabyte: megabyte[s] | mb
  sum_unit.gigabyte: gigabyte[s] | gb | gig[s]
  sum_unit.terabyte: terabyte[s] | tb
