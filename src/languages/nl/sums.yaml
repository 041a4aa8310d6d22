# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: plus | en | erbij
  sum_sign.minus: min | minus
  sum_sign.times: keer | maal | x | vermenigvuldigd met | bij
  sum_sign.divided_by: gedeeld door | delen door | door | verdeeld over
  sum_sign.of: van | (fooi|btw) (op|over|van)
  sum_sign.off: korting op
  sum_sign.on_top: bovenop
  sum_sign.spare: euro | personen | mensen
  sum_sign.power: tot de macht
  sum_sign.percent: procent | percent | %
  sum_sign.root: "[vierkants]wortel [van|uit]"
  sum_sign.cube_root: derdemachtswortel [van|uit]
  sum_sign.squared: "[in het] kwadraat"
  sum_sign.cubed: tot de derde [macht]
  sum_sign.double: "[het] dubbele van"
  sum_sign.triple: "[het] drievoud van"
  sum_number.1/2: "[een] (half|halve) | [de] helft"
  sum_number.1/3: "[een] derde"
  sum_number.1/4: "[een] (kwart|vierde)"
  sum_number.3/4: driekwart
  sum_number.1/5: "[een] vijfde"
  sum_number.1/8: "[een] achtste"
  sum_number.1/10: "[een] tiende"
  sum_number.12: "[een] dozijn"
  sum_number.1000000: "[een] miljoen"
  sum_number.1000000000: "[een] miljard"
  sum_ask: "[weet je|vertel|zeg] (wat|hoeveel) [is|zijn] | bereken | reken uit | wat is de uitkomst van"
  sum_is: is [hoeveel|wat] | uitrekenen | berekenen
  sum_amount: "[{sum}] [een] {from}"
  chance_why: (om|zodat|voor) {reason}

sentences:
  sums.work_out: |
    <sum_ask> [de] {sum} [{from}|euro] [<sum_is>]
    reken {sum} uit
  sums.combine: |
    [<sum_ask>] de som van {left} en {right} {sign=plus}
    [<sum_ask>] het product van {left} en {right} {sign=times}
    [<sum_ask>] het verschil tussen {left} en {right} {sign=minus}
    tel {left} [op] (en|bij) {right} [bij elkaar] [op] {sign=plus}
    vermenigvuldig {left} (met|en) {right} {sign=times}
    deel {left} door {right} {sign=divided_by}
    trek {right} [af] van {left} [af] {sign=minus}
  sums.convert: |
    [weet je] hoeveel {to} [is|zijn|(zit|zitten|gaat|gaan|passen) [er] in|heeft|in] <sum_amount> [is|zijn]
    [<sum_ask>|reken|zet|converteer] <sum_amount> [om] (in|naar) {to} [om|omrekenen]
    <sum_amount> (is hoeveel|omrekenen naar) {to}
  chance.coin: |
    (gooi|werp|toss|flip) [een] (munt|muntje) [op] [<chance_why>] | een (munt|muntje) [op]gooien
    [kies|doe] (kop|kruis) of munt
  chance.dice: |
    (gooi|rol|werp|dobbel) [met] [een|de|{count}] (dobbelsteen|dobbelstenen) [met {high} (kanten|zijden)] [<chance_why>]
    [met] [een|de|{count}] (dobbelsteen|dobbelstenen) (gooien|rollen|werpen)
  chance.number: |
    (kies|noem|geef|bedenk|zeg) een [willekeurig] (getal|nummer|cijfer) [(tussen [de]|van) {low} (en [de]|tot [en met]) {high}]
    [een] willekeurig getal [(tussen|van) {low} (en|tot) {high}]

last_resort:
  sums.work_out: "[de] {sum} [<sum_is>]"

replies:
  arithmetic: { by: about, true: "Dat is ongeveer {|sum_result}.", other: "Dat is {|sum_result}." }
  sum_result:
    by: unit.name
    celsius: "{value} graden Celsius"
    fahrenheit: "{value} graden Fahrenheit"
    other: "{value}[ {unit.said}]"
  sum_has_no_answer: Op die som kan ik geen antwoord geven.
  units_differ: Ik kan {from} niet omrekenen naar {to}, want ze meten iets anders.
  coin: { by: heads, true: Het is kop., other: Het is munt. }
  dice: { by: throws, one: "Het is {total}.", other: "{throws|list}, samen {total}." }
  random_number: "{value}."
  chance_limit: Ik kan tot {dice} dobbelstenen gooien, en hele getallen tot {highest} kiezen.

examples:
  - { say: hoeveel is zeventien keer drieëntwintig, skill: sums.work_out, reply: Dat is 391. }
  - { say: "wat is 2,5 plus 1,25", skill: sums.work_out, reply: "Dat is 3,75." }
  - { say: hoeveel is 15 procent van 80, skill: sums.work_out, reply: Dat is 12. }
  - { say: trek 9 van 30 af, skill: sums.combine, reply: Dat is 21. }
  - { say: hoeveel gram is 2 ons, skill: sums.convert, reply: Dat is 200 gram. }
  - { say: kop of munt, skill: chance.coin }
  - { say: gooi twee dobbelstenen, skill: chance.dice }
  - { say: kies een getal tussen 4 en 4, skill: chance.number, reply: "4." }
