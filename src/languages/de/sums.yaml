# Sums, conversions, a coin and dice.

parts:
  sum_sign.plus: plus | und
  sum_sign.minus: minus | weniger
  sum_sign.times: mal | x | multipliziert mit
  sum_sign.divided_by: "[geteilt | dividiert] durch"
  sum_sign.of: von | (trinkgeld | mehrwertsteuer) (auf | von | bei)
  sum_sign.off: (rabatt | nachlass) (auf | von)
  sum_sign.on_top: aufschlag (auf | von | bei)
  sum_sign.spare: euro | franken | personen | leute | trinkgeld | mehrwertsteuer
  sum_sign.power: hoch
  sum_sign.percent: prozent | %
  sum_sign.root: "[quadrat] wurzel [aus | von]"
  sum_sign.cube_root: (kubik | dritte) wurzel [aus | von]
  sum_sign.squared: (zum | im) quadrat
  sum_sign.double: doppelte [von]
  sum_sign.triple: dreifache [von]
  sum_number.1/2: hälfte | [ein | eine | einem | einer] halb[e|es|er|en]
  sum_number.1/3: "[ein] drittel"
  sum_number.1/4: "[ein | eine | einem] viertel"
  sum_number.1/5: "[ein] fünftel"
  sum_number.1/8: "[ein] achtel"
  sum_number.1/10: "[ein] zehntel"
  sum_number.3/2: anderthalb
  sum_number.12: "[ein] dutzend"
  sum_number.1000000: "[eine] million[en]"
  sum_number.1000000000: "[eine] milliarde[n]"
  sum_ask: |
    [<tell> | weißt du] (was | wie viel) [ist | sind | ergibt | ergeben | macht | machen | gibt]
    (berechne | rechne | berechnen | rechnen)
  sum_is: ist | sind | ergibt | macht | gleich | ist gleich | aus | ausrechnen | (ist | sind | ergibt | macht) (was | wie viel)
  sum_amount: "[{sum} | <an>] {from}"

sentences:
  sums.work_out: |
    <sum_ask> [das ergebnis von] [die | das] {sum} [{from} | euro | franken] [<sum_is>]
  sums.combine: |
    [<sum_ask>] [die] summe (von | aus) {left} und {right} {sign=plus}
    [<sum_ask>] [das] produkt (von | aus) {left} und {right} {sign=times}
    [<sum_ask>] [die] differenz (zwischen | von) {left} und {right} {sign=minus}
    (addier[e] | zähl[e]) {left} (und | zu | mit) {right} [zusammen] {sign=plus}
    multiplizier[e] {left} (mit | und) {right} {sign=times}
    (teil[e] | dividier[e]) {left} durch {right} {sign=divided_by}
    (zieh[e] | subtrahier[e]) {right} von {left} [ab] {sign=minus}
  sums.convert: |
    [<tell>] wie (viel | viele) {to} (sind | ist | hat | haben | ergeben | ergibt | entsprechen | entspricht | passen | gehen) [in] <sum_amount>
    [<sum_ask> | wandle | konvertiere] <sum_amount> (in | zu | nach) {to} [um | umrechnen | umgerechnet]
    <sum_amount> (sind | ist) wie (viel | viele) {to}
  chance.coin: |
    (wirf | werfe | werfen) [eine | ne | die] münze | [eine] münze werfen | [<make> einen] münzwurf | kopf oder zahl
  chance.dice: |
    (würfel[e|n] | würfle) [mit (einem | {count}) würfel[n]] [noch (mal | einmal)]
    (wirf | werfe | werfen | roll[e]) (einen | den | die | {count}) [{high} seitige[n]] würfel | (einen | {count}) würfel werfen
  chance.number: |
    [(nenn | sag | wähl | generier)[e] | gib | denk dir] [eine] (zufallszahl | zufällige zahl) [(zwischen | von) {low} (und | bis) {high}] [aus]
    ((nenn | sag | wähl)[e] | gib | denk dir) eine zahl [(zwischen | von) {low} (und | bis) {high}] [aus]

last_resort:
  sums.work_out: |
    [die | das] {sum} [<sum_is>]

replies:
  arithmetic:
    by: about
    true: Das ist ungefähr {|sum_result}.
    other: { by: unit.said, "*": "Das sind {|sum_result}.", other: "Das ist {|sum_result}." }
  sum_result:
    by: unit.name
    celsius: "{value} Grad Celsius"
    fahrenheit: "{value} Grad Fahrenheit"
    other: "{value}[ {unit.said|capital}]"
  sum_has_no_answer: Darauf kann ich kein Ergebnis nennen.
  units_differ: Ich kann {from} nicht in {to} umrechnen, weil sie Verschiedenes messen.
  coin: { by: heads, true: Kopf., other: Zahl. }
  dice:
    by: throws
    one: Eine {total}.
    other: "{throws|list}, zusammen {total}."
  random_number: "{value}."
  chance_limit: Ich kann bis zu {dice} Würfel werfen und ganze Zahlen bis {highest} ziehen.

examples:
  - { say: was ist 17 mal 23, skill: sums.work_out, reply: Das ist 391. }
  - { say: wie viel sind 15 Prozent von 80, skill: sums.work_out, reply: Das ist 12. }
  - { say: Wurzel aus zwei, skill: sums.work_out, reply: "Das ist ungefähr 1,41." }
  - { say: "was ist 2,5 mal 4", skill: sums.work_out, reply: Das ist 10. }
  - { say: zieh 9 von 30 ab, skill: sums.combine, reply: Das ist 21. }
  - { say: wie viel Gramm sind ein Pfund, skill: sums.convert, reply: Das sind 500 Gramm. }
  - { say: was sind 200 Grad in Fahrenheit, skill: sums.convert, reply: Das sind 392 Grad Fahrenheit. }
  - { say: wirf eine Münze, skill: chance.coin }
  - { say: würfle mit zwei Würfeln, skill: chance.dice }
  - { say: nenn mir eine Zahl zwischen 4 und 4, skill: chance.number, reply: "4." }
