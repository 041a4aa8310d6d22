# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: más
  sum_sign.minus: menos
  sum_sign.times: por | x | multiplicado por | veces
  sum_sign.divided_by: entre | dividido [por|entre|en] | partido por | sobre
  sum_sign.of: de | del | de propina (de|sobre)
  sum_sign.off: de descuento (de|en|sobre)
  sum_sign.on_top: más sobre
  sum_sign.power: elevado a [la] | a la potencia [de]
  sum_sign.percent: por ciento | %
  sum_sign.root: raíz [cuadrada] [de]
  sum_sign.cube_root: raíz cúbica [de]
  sum_sign.squared: "[elevado] al cuadrado"
  sum_sign.cubed: "[elevado] al cubo"
  sum_sign.double: doble de
  sum_sign.triple: triple de
  sum_number.1: un | una
  sum_number.1/2: mitad | medio | media
  sum_number.1/3: un tercio | tercio[s] | tercera parte
  sum_number.1/4: un cuarto | cuarto[s] | cuarta parte
  sum_number.1/5: un quinto | quintos
  sum_number.12: una docena | docena[s]
  sum_number.1000000: un millón | millón | millones
  sum_tell: dime | dígame | decirme | sabes | (quiero|necesito) saber
  sum_ask: |
    [<sum_tell>] ([a] cuánto (es|son|da|dan|hacen|serían|sería|equivale|equivalen)|cuál es|qué es|cuántos son)
    <sum_tell> | calcul(a|e|ar) [me] | resuelve
  sum_answer: resultado de
  sum_is: es | son | cuánto (es|son|da) | [es] igual a
  sum_amount: "[{sum}] [de] [un|una] {from}"
  chance_why: para {reason}

sentences:
  sums.work_out: |
    <sum_ask> [el|la] [<sum_answer>] [el|la] {sum} [{from}|euros|pesos|dólares] [<sum_is>]
  sums.combine: |
    ([<sum_ask>] la suma de|suma [me]|sumar) {left} (y|más|con|a) {right} {sign=plus}
    ([<sum_ask>] el producto de|multiplica [me]|multiplicar) {left} (y|por) {right} {sign=times}
    [<sum_ask>] la diferencia entre {left} y {right} {sign=minus}
    (divide [me]|dividir|reparte) {left} (entre|por|en) {right} {sign=divided_by}
    (resta [le]|restar) {right} (a|de) {left} {sign=minus}
  sums.convert: |
    [<sum_tell>] [a] cuánt(os|as) {to} (son|es|hay en|tiene|tienen|caben en|equivale [n] [a]|hacen|lleva) <sum_amount>
    [<sum_ask>|convierte|convertir|pasa|pasar] <sum_amount> (en|a) {to}
    <sum_amount> [a] cuánt(os|as) {to} (son|es|equivalen)
  chance.coin: |
    (lanza|lanzar|lance|tira|tirar|echa|avienta) (una|la) moneda [al aire] [<chance_why>]
    [elige|echa a] (cara o (cruz|sello|ceca)|águila o sol) | echa un volado
  chance.dice: |
    (lanza|lanzar|lance|tira|tirar|echa) [un|el|los|{count}] dado[s] [de {high} caras] [otra vez] [<chance_why>]
  chance.number: |
    [dime|dame|elige|escoge|di|genera|piensa [en]] un número [aleatorio|al azar] [(entre [el]|del|de) {low} (y [el]|al|a) {high}] [al azar]
    número (aleatorio|al azar) [(entre|del) {low} (y|al) {high}]

last_resort:
  sums.work_out: |
    [el|la] {sum} [<sum_is>]

replies:
  arithmetic:
    by: about
    true: Aproximadamente {|sum_result}.
    other: { by: value, 1: "Es {|sum_result}.", other: "Son {|sum_result}." }
  sum_result:
    by: unit.name
    celsius: "{value} grados Celsius"
    fahrenheit: "{value} grados Fahrenheit"
    other: "{value}[ {unit.said}]"
  sum_has_no_answer: Esa operación no tiene un resultado que pueda darte.
  units_differ: No puedo convertir {from} a {to}, porque miden cosas distintas.
  coin: { by: heads, true: Ha salido cara., other: Ha salido cruz. }
  dice:
    by: throws
    one: Ha salido un {total}.
    other: "{throws|list}, que suman {total}."
  random_number: "{value}."
  chance_limit: Puedo tirar hasta {dice} dados y elegir números enteros hasta {highest}.

examples:
  - { say: cuánto es 17 por 23, skill: sums.work_out, reply: Son 391. }
  - { say: cuánto es el 15 por ciento de 80, skill: sums.work_out, reply: Son 12. }
  - { say: raíz cuadrada de dos, skill: sums.work_out, reply: "Aproximadamente 1,41." }
  - { say: réstale 9 a 30, skill: sums.combine, reply: Son 21. }
  - { say: cuántos gramos hay en un kilo, skill: sums.convert }
  - { say: cuánto son 200 grados en Fahrenheit, skill: sums.convert, reply: Son 392 grados Fahrenheit. }
  - { say: lanza una moneda, skill: chance.coin }
  - { say: tira dos dados, skill: chance.dice }
  - { say: dime un número entre 4 y 4, skill: chance.number, reply: "4." }
