# Shopping and to-do lists. ../en/lists.yaml explains the slots.

parts:
  list_word: liste[n] | list
  list_for.shopping: (einkauf[s]|poschti) [liste|zettel] | einkäufe | einkaufen | lebensmittel | supermarkt | shopping | zettel
  list_everyday: einkauf[s] [liste|zettel] | einkäufe | lebensmittel
  list_for.chores: (to do[s]|aufgaben|erledigungen|erledigungs|haushalts) [liste]
  list_and: und [auch|noch] | sowie | plus
  list_one_item: salz und essig | fish and chips | m und m[s] | süß und sauer | head and shoulders
  list_before_item: noch [etwas|mehr] | etwas | mehr | neue[s|n] | ein[e|en] | der | die | das | den | bitte
  list_after_item: auch | noch | bitte | mal | mit
  list_not_first: ich | wir | dass | zu | mich | dich | uns | kein[e|en]
  list_no_item: |
    hilfe | dich | mich | uns | rat | zeit | geld | schlaf | ruhe | pause | urlaub | ferien | plan | platz | lust | ahnung | geduld | kraft | chance | wahl
    erinnerung[en] | wecker | timer | termin[e] | kontakt[e] | kalender | notiz[en] | liste[n] | lied[er] | musik | playlist | lautstärke | licht | helligkeit
    farbe | wärme | heizung | luft | taxi | tisch | ticket[s] | flug | hotel | rezept[e] | arzt | krankenwagen | konto | internet | wlan | strom | empfang | netz
    idee[n] | glück | hier | das | es | nicht | nichts | minute[n] | sekunde[n] | stunde[n] | grad | prozent | lösung | antwort | auto | wohnung | job | kinder | hunger
    prise | schuss | [ess|tee] löffel | empfänger | spalte | zeile | anhang | gepäck | problem[e] | haus | gäste | leute | freunde | sorgen | angst | kontakt | arbeit | schule | termine | fragen | regeln | hoffnung | interesse | energie | nerven
  # Speech-to-text drops commas. A compound is one word, so any two goods in a row are two items: "Milch Eier und Brot".
  list_good.whole: |
    milch | eier | brot | brötchen | semmeln | toast | butter | margarine | käse | quark | joghurt | sahne | wurst | schinken | salami | hackfleisch
    äpfel | bananen | orangen | zitronen | birnen | trauben | erdbeeren | tomaten | kartoffeln | zwiebeln | karotten | möhren | gurken | paprika | salat | knoblauch
    mehl | zucker | salz | pfeffer | reis | nudeln | öl | essig | senf | ketchup | honig | marmelade | müsli | haferflocken | kekse | schokolade | hefe
    kaffee | tee | saft | wasser | bier | wein | klopapier | toilettenpapier | küchenrolle | zahnpasta | shampoo | seife | spülmittel | waschmittel | batterien | windeln
  answer.lists.items: "{items}"
  list_put: (setz|schreib|pack|füg|trag|notier|nehm|leg|stell|speicher)[e|en|st|t] | nimm | tu[e] | hau | ergänz[e]
  list_onto: "[mit] (auf|zu|zur|zum|in|an|aufs)"
  list_end: hinzu | dazu | drauf | ein | auf
  list_putting: "[drauf|auf] [zu] (setzen|schreiben|packen|tun|nehmen) | hinzu [zu] fügen | ein [zu] tragen | notieren | ergänzen"
  list_off: von | vom | aus | auf | in
  list_remove: (entfern|lösch|streich|nehm)[e|en|st] | nimm
  list_done: erledigt | gekauft | besorgt | fertig | abgehakt | abgeschlossen

sentences:
  lists.add: |
    [und] <list_put> <modal> {items} <list_onto> {list} [<list_end>]
    <list_put> [<list_onto>] {list} <modal> {items} <list_end> | <list_put> <list_onto> {list} <modal> {items}
    [<i_want>] <modal> {items} <list_onto> {list} <list_putting>
    [<i_want>] <modal> {items} (<the> {list}) (hinzu [zu] fügen|anfügen) | füg[e|en] <modal> {items} <the> {list} (hinzu|an)
    {items} (muss|müssen|soll|sollen|kommt|kommen) [auch] [noch] auf {list}
    <list_onto> {list} <modal> {items} <list_putting>
    (ich|wir) (brauche|brauchen) <modal> {items} auf {list}
    <list_put> (etwas|was) <list_onto> {list} [<list_end>]
    ergänz[e] {list} (um|mit) {items}
    wir (brauchen|haben kein[e|en]) <modal> {items} [mehr] [,] <list_put> (das|es|sie|ihn|welche) <list_onto> {list}
    (wir haben|ich habe {offer=true}) [fast|bald] kein[e|en] {items} mehr [im haus|da] {purpose=shopping} {implied=true}
    {items} (ist|sind) [fast] (alle|aufgebraucht|leer|aus) [,] <list_put> [das|es|sie|ihn|die|den|welche] <modal> <list_onto> {list} [<list_end>]
    {items} (ist|sind) [fast] (alle|aufgebraucht) {purpose=shopping} {implied=true}
  lists.complete: |
    hak[e|en] <modal> {items} [<list_off> {list}] ab
    {items} [kannst du] [<list_off> {list}] (abhaken|als <list_done> markieren)
    markier[e|en] <modal> {items} [<list_off> {list}] als <list_done> [<list_off> {list}]
    (erledige|setz[e]) <modal> {items} <list_off> {list} auf <list_done> | erledige {items} <list_off> {list}
    hak[e] <list_off> {list} {items} ab
    {items} <list_off> {list} (ist erledigt|erledigen|erledigt|abschließen)
  lists.remove: |
    <list_remove> <modal> {items} [wieder] <list_off> {list} [runter|raus|weg|durch]
    [<i_want>] {items} [wieder] <list_off> {list} ([zu] (entfernen|löschen|streichen|nehmen)|runter [nehmen])
    {items} (kann|können) (von|vom) {list} [runter|weg] | {items} kannst du [wieder] <list_off> {list} (streichen|nehmen|löschen|entfernen)
  lists.clear: |
    (leer[e|en]|lösch[e|en]) [die (ganze|gesamte|komplette)] {list} | <make> {list} leer | {list} (leeren|leer machen)
    <list_remove> (alles|alle (einträge|artikel|sachen)) <list_off> {list}
  lists.part_again: |
    [nein] das (ist|war) [nur] (ein (eintrag|artikel|ding|produkt)|eine sache|eins) {parting=commas}
    [nein] das (sind|waren) (zwei|drei|2|3|getrennte|verschiedene) [verschiedene|getrennte] (einträge|artikel|dinge|sachen) {parting=everywhere}

last_resort:
  lists.add: |
    <modal> {items} (auf|in|zur) {list}
    [und] füg[e] <modal> {items} hinzu {implied=true}
    # With an article, it may be a step of a recipe.
    [und] füg[e] <modal> (<the>|<an>) {items} hinzu {implied=true} {offer=true}
    wir brauchen [noch|mehr|wieder|unbedingt] {items} {purpose=shopping} {implied=true}
    wir (brauchen <an> {items}|müssen <an> {items} kaufen) {purpose=shopping} {implied=true} {offer=true}
    wir müssen [noch|wieder|unbedingt] {items} (kaufen|einkaufen|besorgen|nachkaufen) {purpose=shopping} {implied=true}
    ich muss [noch] {items} (kaufen|besorgen) {purpose=shopping} {implied=true} {offer=true}
    es (ist|sind|gibt) kein[e|en] {items} mehr [da] {purpose=shopping} {implied=true} {offer=true}
  lists.add_too: |
    (und [auch] [noch]|außerdem [noch]|auch noch|plus) {items}
    {items} auch [noch]
  lists.complete: |
    (ich habe|ich hab|wir haben|hab) [schon] {items} [schon] (gekauft|besorgt|erledigt|geholt) {implied=true}
    {items} ((habe|hab) ich [schon] [gekauft|besorgt]|(ist|sind) (erledigt|gekauft|besorgt)) {implied=true}
  lists.remove: |
    [nein|ach] (entfern|streich|lösch)[e] <modal> {items} [wieder] {implied=true}
    [nein|ach] (nimm {items} [wieder] (runter|raus)|{items} (streichen|entfernen)) {implied=true}
    (wir brauchen [doch] kein[e|en] {items} [mehr]|{items} brauchen wir [doch] nicht [mehr]) {implied=true}

replies:
  list_item_count:
    by: count
    one: Das ist ein Eintrag.
    other: Das sind {count} Einträge.
  list_confirm_clear:
    by: count
    one: Soll ich den einen Eintrag von {name|the_list:dat} streichen?
    other: Soll ich alle {count} Einträge von {name|the_list:dat} streichen?
  list_what: Was soll ich aufschreiben?
  list_offer: Soll ich {items|list} auf {name|the_list:nom} setzen?
  list_already_empty: Auf {name|the_list:dat} steht nichts.
  list_too_long: "{name|the_list:nom|capital} hat mehr als {limit} Einträge. So viele lösche ich nicht per Sprache."
  item_on_no_list: Ich habe {item} auf keiner Liste gefunden.

examples:
  - say: setz bitte Lauch und Senf auf die Einkaufsliste
    skill: lists.add
    calls: [add_item todo.shopping_list item=Lauch, add_item todo.shopping_list item=Senf]
  - say: kannst du Käse zur Einkaufsliste hinzufügen
    skill: lists.add
    calls: [add_item todo.shopping_list item=Käse]
  - { say: wir haben keinen Honig mehr, skill: lists.add, calls: [add_item todo.shopping_list item=Honig] }
  - { say: [schreib Tee auf den Einkaufszettel, und Kekse], skill: lists.add_too }
  - { say: [setz Rum und Rosinen auf die Liste, "nein, das ist ein Eintrag"], skill: lists.part_again }
  - { say: [setz Tee auf die Liste, hak Tee ab], skill: lists.complete }
  - { say: [setz Tee auf die Liste, streich Tee von der Einkaufsliste], skill: lists.remove }
  - {
      say: setz Milch Eier und Brot auf die Einkaufsliste,
      reply: "Milch, Eier und Brot auf Shopping List gesetzt. Das sind 3 Einträge.",
    }
  - { say: leere die Einkaufsliste, skill: lists.clear }
  - { say: wir haben keine Zeit mehr, skill: none }
  - { say: setz Milch nicht auf die Einkaufsliste, skill: none }
