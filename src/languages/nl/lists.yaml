# Shopping and to-do lists. {implied=true} marks a sentence in which no word speaks of a list,
# and {offer=true} one that may be only a remark, so that Bridle asks first.

parts:
  # Small words that would otherwise begin the free text after them.
  softly: "[ook] [nog] [maar] [eens] [even] [alsjeblieft|graag] [voor (me|mij)] [ook] [nog]"
  list_word: lijst[je|en] | briefje | list
  list_for.shopping: boodschappen | boodschap | winkel | supermarkt | inkoop | shopping
  list_everyday: boodschappen [lijst] | supermarkt
  list_for.chores: to do[s] | taken | taak | klusjes | klussen | te doen
  list_and: en | plus | en ook
  list_one_item: |
    peper en zout | zout en peper chips | ham en kaas | kaas en ui chips | zoet en zuur | half om half
    ben en jerrys | head en shoulders | m en m[s] | gin en tonic | fish en chips
  list_before_item: wat | een | de | het | meer | nieuwe | nog [wat] | ook [nog] | even | maar | eens
  list_after_item: ook | nog | even | weer | erbij
  list_not_first: te | om | dat | geen | niet | zet | doe | voeg | haal | hij | ze | wat (staat|moet) | is | staat | staan | zijn
  list_no_item: |
    hoop | kinderen | vrienden | loodgieter | monteur | oppas | batterij | accu | kans | twijfel | probleem | stem | toekomst
    hulp | je | jou | me | ons | advies | tijd | geld | slaap | rust | stilte | pauze | vakantie | plan
    herinnering | wekker | alarm | timer | afspraak | vergadering | contact | agenda | notitie | lijst | liedje
    nummer | muziek | volume | licht | verwarming | warmte | frisse lucht | taxi | tafel | ticket[s] | hotel
    recept | dokter | ambulance | geduld | zin | idee | ideeën | geluk | minuut | minuten | energie | stroom
    internet | wifi | niet | niets | niks | geen | dag | feest | film | wedstrijd | zon | maan | werk | contact
    snufje | scheut[je] | [eet|thee] lepel[s] | roer | kolom | rij | begunstigde | bijlage | lening | hypotheek | ruimte | plek | keus | last
  list_put: (zet|schrijf|noteer|voeg|doe|plaats|stop|gooi) <softly>
  list_putting: |
    zetten | schrijven | noteren | toevoegen | doen | plaatsen | toe | erbij [zetten] | bij [zetten|schrijven]
  list_onto: "[toe|erbij] (op|aan|bij|in)"
  list_why: (want|omdat) {reason}
  list_done: gedaan | klaar | voltooid | afgerond | gekocht | gehaald
  # Speech-to-text drops commas, so two goods in a row are two items. A Dutch compound is one word, so each ends its item.
  list_good.whole: |
    melk | brood | boter | kaas | eieren | yoghurt | vla | kwark | hagelslag | pindakaas | jam | ham | worst | gehakt | rijst
    suiker | meel | appels | peren | bananen | druiven | aardappelen | aardappels | uien | wortels | tomaten | sla | komkommer
    bier | wijn | cola | chips | koekjes | tandpasta | shampoo | luiers | batterijen | wc papier | afwasmiddel | wasmiddel
  list_before_good: |
    [een] (pak | fles | zak | doos | pot | blik | kilo) | halfvolle | volle | magere | verse | jonge | oude | geraspte | rode | witte
    bruin | wit | volkoren | griekse | haver | soja | karne | chocolade | room | geiten | stok | rook | zoete
  answer.lists.items: "[zet] {items} [erop]"

sentences:
  lists.add: |
    <list_put> (iets|wat) <list_onto> {list} [<list_putting>]
    <list_put> {items} <softly> <list_onto> {list} boodschappenlijst[je] [<list_putting>]
    [en] <list_put> {items} <softly> <list_onto> {list} [<list_putting>] [<list_why>]
    [en] <softly> {items} <list_onto> {list} <list_putting>
    <softly> {items} (toevoegen aan|zetten op) {list}
    <list_put> <list_onto> {list} [toe] {items} [toe]
    [er] (moet|moeten) <softly> {items} op {list} [komen] | {items} (moet|moeten|mag|mogen) <softly> op {list}
    (ik wil|we willen) <softly> {items} <list_onto> {list} [<list_putting>|hebben]
    ([de|het] {items} (is|zijn) [bijna|helemaal] op|(we hebben|ik heb|er (is|zijn)) geen {items} meer) [,] [dus] <list_put> [het|dat|die|ze|hem] <softly> <list_onto> {list} [<list_putting>]
    we hebben geen {items} meer [in huis] {purpose=shopping} {implied=true}
    ik heb geen {items} meer [in huis] {purpose=shopping} {implied=true} {offer=true}
  lists.complete: |
    (vink|streep|kruis) <softly> {items} <softly> (af|door|weg) [(op|van) {list}]
    (vink|streep|kruis) <softly> {items} <softly> (op|van) {list} (af|door|weg)
    {items} [(op|van) {list}] (afvinken|afstrepen|doorstrepen|wegstrepen) [(op|van) {list}]
    markeer {items} [op {list}] als <list_done> [(op|in) {list}] | voltooi {items} (op|van|in) {list}
  lists.remove: |
    (haal|verwijder|schrap|wis) <softly> {items} <softly> [weer] [weg|af] (van|uit) {list} [af|weg] [<list_why>]
    {items} (van|uit) {list} [af] (halen|verwijderen|schrappen|wissen) | {items} (verwijderen|schrappen) (van|uit) {list}
    {items} (mag|mogen|kan|kunnen) van {list} [af]
  lists.clear: |
    (leeg|wis) {list} | (maak|gooi|haal) {list} leeg | {list} (leegmaken|legen|wissen)
    (haal|verwijder|wis) alles (van|uit|op) {list} [af|weg]
  lists.part_again: |
    [nee] dat is (1|een) (ding|item|product) {parting=commas}
    [nee] dat zijn (twee|drie|2|3|aparte|verschillende) [aparte|verschillende] (dingen|items|producten) {parting=everywhere}

last_resort:
  lists.add: |
    [en] voeg <softly> {items} toe {implied=true}
    # With an article, it may be a step of a recipe.
    [en] voeg <softly> (de|het|een) {items} toe {implied=true} {offer=true}
    {items} op {list}
    we hebben <softly> {items} nodig {purpose=shopping} {implied=true}
    we moeten <softly> {items} (kopen|halen|hebben) {purpose=shopping} {implied=true} {offer=true}
    ik moet <softly> {items} kopen {purpose=shopping} {implied=true} {offer=true}
    (de|het) {items} (is|zijn) [bijna|helemaal] op {purpose=shopping} {implied=true}
    (er (is|zijn) geen {items} meer|we hebben een {items} nodig) {purpose=shopping} {implied=true} {offer=true}
  lists.add_too: |
    (en [ook] [nog]|ook [nog]|plus) {items} [erbij]
    {items} ook [nog]
  lists.complete: |
    (ik heb|we hebben) {items} [al] (gekocht|gehaald|gedaan) {implied=true}
    {items} (is|zijn) (gedaan|gekocht) {implied=true}
  lists.remove: |
    [nee] ((verwijder|schrap) {items}|haal {items} [er] [maar] [weer] (af|weg)) {implied=true}
    we hebben (geen {items} [meer]|{items} niet meer) nodig {implied=true}

replies:
  list_item_count: { by: count, one: Dat is één ding., other: "Dat zijn {count} dingen." }
  list_confirm_clear:
    by: count
    one: Zal ik het enige ding van {name|the_list} halen?
    other: Zal ik alle {count} dingen van {name|the_list} halen?
  list_what: Wat zal ik erop zetten?
  list_offer: Zal ik {items|list} op {name|the_list} zetten?
  list_already_empty: Er staat niets op {name|the_list}.
  list_too_long: Op {name|the_list} staan meer dan {limit} dingen. Dat is te veel om met je stem te wissen.
  item_on_no_list: Ik heb {item} op geen enkele lijst gevonden.

examples:
  - say: zet even prei en mosterd op het boodschappenlijstje
    skill: lists.add
    calls: [add_item todo.shopping_list item=prei, add_item todo.shopping_list item=mosterd]
  - {
      say: wil je thee aan de boodschappenlijst toevoegen,
      skill: lists.add,
      calls: [add_item todo.shopping_list item=thee],
    }
  - { say: de honing is op, skill: lists.add, calls: [add_item todo.shopping_list item=honing] }
  - { say: [voeg thee toe, en koekjes], skill: lists.add_too }
  - { say: [zet rum en rozijnen op de lijst, "nee, dat is één ding"], skill: lists.part_again }
  - { say: streep lemons door, skill: lists.complete }
  - { say: haal oat milk van de lijst, skill: lists.remove }
  - { say: maak de boodschappenlijst leeg, skill: lists.clear }
  - { say: zet melk niet op de boodschappenlijst, skill: none }
  - { say: we hebben geen tijd meer, skill: none }
  - { say: zet geen melk op de boodschappenlijst, skill: none }
  - { say: voeg de bloem toe, calls: [] }
