# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: plus | et
  sum_sign.minus: moins
  sum_sign.times: fois | x | multiplié[s] par
  sum_sign.divided_by: divisé[s] (par|en) | sur | partagé (en|entre)
  sum_sign.of: de | d' | de pourboire sur
  sum_sign.off: de (réduction|remise|rabais) sur
  sum_sign.on_top: en plus de
  sum_sign.spare: euro[s] | dollar[s] | franc[s] | personnes
  sum_sign.power: "[à la] puissance | exposant"
  sum_sign.percent: pour cent | %
  sum_sign.root: racine [carrée] [de]
  sum_sign.cube_root: racine cubique [de]
  sum_sign.squared: au carré
  sum_sign.cubed: au cube
  sum_sign.double: double [de]
  sum_sign.triple: triple [de]
  sum_number.1: un | une
  sum_number.1/2: "[un|une] demi[e] | moitié"
  sum_number.1/3: "[un] tiers"
  sum_number.1/4: "[un] quart[s]"
  sum_number.12: "[une] douzaine[s]"
  sum_number.1000000: "[un] million[s]"
  sum_number.1000000000: "[un] milliard[s]"
  sum_tell: (dis|dites) moi | me dire | sais-tu | tu sais | (je (veux|voudrais)|j'aimerais) savoir
  sum_ask: |
    [<sum_tell>] (combien (font|fait|ça fait|vaut|valent|donne|égale|est-ce que (font|fait))|ça fait combien|c'est (combien|quoi)|quel[le] est|que (font|vaut|donne))
    calcule[z|r] | donne[z] | combien
  sum_answer: résultat (de|d')
  sum_is: "[ça] (fait|font|donne|vaut) [combien] | égal[e] [combien|quoi] | c'est combien"
  sum_amount: "[{sum}] [de|d'] {from}"
  chance_why: pour {reason}

sentences:
  sums.work_out: |
    <sum_ask> [le|la] [<sum_answer>] {sum} [<sum_is>]
  sums.combine: |
    [<sum_ask>] la somme de {left} et [de] {right} {sign=plus}
    [<sum_ask>] le produit de {left} (et|par) {right} {sign=times}
    [<sum_ask>] la différence entre {left} et {right} {sign=minus}
    (additionne|ajoute)[z|r] {left} (et|à|avec) {right} {sign=plus}
    multiplie[z|r] {left} par {right} {sign=times}
    (divise|partage)[z|r] {left} (par|en) {right} {sign=divided_by}
    (soustrais|soustraire|retranche|enlève|retire) {right} (de|à) {left} {sign=minus}
  sums.convert: |
    [<sum_tell>] [il y a|ça fait] combien [y a-t-il|il y a|faut-il] (de|d') {to} [y a-t-il|il y a] (dans|pour|font|fait|par|en) <sum_amount>
    [<sum_ask>|convertis[sez]|convertir] <sum_amount> [ça fait combien|c'est combien|font combien] en {to} [<sum_is>]
    <sum_amount> ([ça] (fait|font)|c'est|égale) combien (de|d') {to}
  chance.coin: |
    [(tire|joue|fais)[z|r] [à|un]] pile ou face [<chance_why>]
    (lance|jette|tire)[z|r] (une|la) pièce [de monnaie] [<chance_why>]
  chance.dice: |
    (lance[z|r]|jette|jetez|jeter|roule|tire) [un|le|les|des|{count}] dé[s] [à {high} faces] [<chance_why>]
    (lance|jette) [un|{count}] d {high}
  chance.number: |
    [choisis|choisissez|donne[z]|tire[z]|dis|pense à] un (nombre|chiffre|numéro) [au hasard|aléatoire] (entre|de) {low} (et|à) {high} [au hasard]
    [choisis|choisissez|donne[z]|tire[z]|dis] un (nombre|chiffre) (au hasard|aléatoire) | choisis un (nombre|chiffre)

last_resort:
  sums.work_out: |
    [le|la] {sum} [<sum_is>]

replies:
  arithmetic:
    by: about
    true: Cela fait environ {|sum_result}.
    other: Cela fait {|sum_result}.
  sum_result:
    by: unit.name
    celsius: "{value} degrés Celsius"
    fahrenheit: "{value} degrés Fahrenheit"
    other: "{value}[ {unit.said}]"
  sum_has_no_answer: Ce calcul n'a pas de résultat que je puisse donner.
  units_differ: Je ne peux pas convertir des {from} en {to}, car ce ne sont pas les mêmes grandeurs.
  coin: { by: heads, true: C'est face., other: C'est pile. }
  dice:
    by: throws
    one: C'est un {total}.
    other: "{throws|list}, soit {total} en tout."
  random_number: "{value}."
  chance_limit: Je peux lancer jusqu'à {dice} dés, et tirer des nombres entiers jusqu'à {highest}.

examples:
  - { say: combien font 17 fois 23, skill: sums.work_out, reply: Cela fait 391. }
  - { say: "2,5 plus un ça fait combien", skill: sums.work_out, reply: "Cela fait 3,5." }
  - { say: calcule 15 % de quatre-vingts, skill: sums.work_out, reply: Cela fait 12. }
  - { say: divise 30 par 6, skill: sums.combine, reply: Cela fait 5. }
  - { say: combien de centilitres dans un litre, skill: sums.convert, reply: Cela fait 100 centilitres. }
  - { say: pile ou face, skill: chance.coin }
  - { say: lance deux dés, skill: chance.dice }
  - { say: choisis un nombre entre 4 et 4, skill: chance.number, reply: "4." }
