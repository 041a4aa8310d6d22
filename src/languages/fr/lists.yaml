# Shopping and to-do lists. en/lists.yaml explains the parts.

parts:
  list_word: liste[s] [de|des|d'|du]
  list_for.shopping: courses | course | commissions | épicerie | achats | supermarché | shopping
  list_everyday: courses | épicerie | supermarché
  list_for.chores: tâches | choses à faire | à faire | corvées | to do
  list_and: et | ainsi que | et aussi
  list_one_item: |
    sel et (vinaigre|poivre du moulin) | ail et fines herbes | noir et blanc | (un|une|deux) et demi[e] | head et shoulders | m et m[s]
    (un|une) (douzaine|dizaine|paquet|pack|boîte|bouteille|kilo|litre|pot|sachet|tranche|botte|livre)
  list_before_item: du | de la | de l' | des | de | d' | un | une | le | la | les | l' | un peu (de|d') | encore (du|des|de la|de l') | aussi (du|des|de la|de l')
  list_after_item: aussi | également
  list_not_first: à | au | que | qu | pour | [d'|de|des] (attente|diffusion|invités|inscrits|participants) | noire
  list_no_item: |
    aide | toi | moi | conseil[s] | temps | argent | sommeil | repos | calme | silence | vacances | pause | dormir | parler | partir | savoir
    rappel[s] | alarme[s] | réveil[s] | minuteur[s] | événement[s] | réunion[s] | rendez-vous | contact[s] | agenda | calendrier | note[s] | liste[s]
    chanson[s] | musique | playlist | morceau | volume | son | lumière | luminosité | couleur | chauffage | air | minute[s] | degré[s]
    taxi | réservation | billet[s] | vol | hôtel | recette[s] | médecin | carte | compte | numéro | chance | idée[s] | place | batterie | réseau | internet | courant
    espoir | nouvelle[s] | saison[s] | plan | problème[s] | souci[s] | doute | raison | choix | question[s] | envie | force[s] | énergie | patience | courage
    travail | boulot | train[s] | bus | métro | essence | électricité | signal | wifi | connexion | crédit | soleil | pluie | neige | vent | bruit | monde
    beaucoup | trop | tellement | tant | déjà | quelqu'un | quelque chose | rien | personne | ça | lui | elle | eux | vous | respect | limite[s] | sens | euros
    pincée | cuillère[s] | cuillerée[s] | soupçon | mélange[z] | remue[z] | colonne | ligne | bagage[s] | dans | sur | puis | bénéficiaire | utilisateur | maison | voiture | appartement | chaleur | frais
  # Speech-to-text drops commas, so two goods in a row are two items: "du lait du pain".
  list_good.whole: |
    lait | pain | beurre | œufs | sucre | sel | poivre | farine | riz | pâtes | huile | fromage | jambon | yaourts | bananes | carottes | oignons
    café | thé | eau | poulet | chocolat | pommes | tomates | salade | céréales | confiture | miel | lessive | dentifrice | savon | couches | piles
  list_before_good: du | de la | de l' | des
  list_something: quelque chose | un (truc|article) | des (trucs|choses)
  answer.lists.items: "[ajoute] {items}"
  list_put: "[r]ajoute[s|z|r] | mets | met | mettez | mettre | note[s|z|r] | inscris | inscrivez | inscrire | écris | écrivez | écrire | marque[z|r]"
  list_onto: à | sur | dans | aux | au | en
  list_we_lack: |
    ([il] [n'] y a|on [n'] a|nous n'avons|il [ne] reste|(je n'ai|j'ai) {offer=true}) (plus|presque plus|bientôt plus) (de|d')
    il (nous|me {offer=true}) manque | (on est|nous sommes) à court (de|d') | on (manque|va manquer) (de|d')
  list_why: (parce (que|qu')|car) {reason} | aussi | également
  list_remove: (enlève|retire|supprime|efface|raye|vire|ôte|barre)[s|z|r]
  list_done: fait[e][s] | acheté[e][s] | terminé[e][s] | fini[e] | pris[e]

sentences:
  lists.add: |
    [et|aussi] [je (veux|voudrais)|j'aimerais|[il] (faut|faudrait)] <list_put> {items} <list_onto> {list} [<list_why>]
    <list_onto> {list} <list_put> {items}
    <list_put> <list_onto> {list} {items}
    {list} [r]ajoute {items}
    (<list_we_lack>|il [nous|me] faut) {items} [,] [alors] <list_put> [en|le|la|les|ça] <list_onto> {list} {offer=false}
    (<list_we_lack>|il [nous|me] faut (du|de la|de l'|des)) {items} {purpose=shopping} {implied=true}
    <list_put> [<list_something>] <list_onto> {list}
  lists.complete: |
    coche[z|r] {items} [(sur|dans|de) {list}]
    marque[z|r] {items} comme <list_done> [(sur|dans) {list}]
    (termine|valide)[z|r] {items} (sur|dans|de) {list}
  lists.remove: |
    <list_remove> {items} (de|sur|dans|des) {list} [<list_why>]
    <list_remove> (de|sur|dans|des) {list} {items}
  lists.clear: |
    (vide|efface|réinitialise)[z|r] [toute] {list}
    <list_remove> tout (de|sur|dans|ce qu'il y a (sur|dans)) {list}
  lists.part_again: |
    [non] c'est (un seul|une seule|le même) (article|chose|produit|truc) {parting=commas}
    [non] (c'est|ce sont|ça fait) (deux|trois|2|3|des) (articles|choses|produits) [différent[e]s|séparé[e]s] {parting=everywhere}

last_resort:
  lists.add: |
    [et|aussi] [r]ajoute[s|z|r] {items} {implied=true}
    # With these articles, it may be a step of a recipe.
    [et|aussi] [r]ajoute[s|z|r] (le|la|les|l'|un|une) {items} {implied=true} {offer=true}
    ([il] (faut|faudra|faudrait)|on doit|penser à|pense à|note (de|d'|qu'il faut)) [r]acheter {items} {purpose=shopping} {implied=true}
    (on a|nous avons) besoin de {items} {purpose=shopping} {implied=true}
    (je dois [r]acheter|il faut que (j'achète|je rachète)) {items} {purpose=shopping} {implied=true} {offer=true}
  lists.add_too: |
    (et [aussi|puis]|aussi|ainsi que) {items}
    {items} aussi
  lists.complete: |
    (j'ai|on a) [déjà] (acheté|pris|fait|fini) {items} {implied=true}
    {items} c'est (fait|acheté) {implied=true}
  lists.remove: |
    [non|en fait|finalement] (enlève|retire|supprime|raye)[z|r] {items} {implied=true}
    [en fait|finalement] [on n'a|on a] plus besoin (de|d') {items} {implied=true}

replies:
  list_what: Que dois-je ajouter ?
  list_item_count:
    by: count
    one: Cela fait un article.
    other: Cela fait {count} articles.
  list_confirm_clear:
    by: count
    one: Dois-je retirer le seul élément de {name|the_list} ?
    other: Dois-je retirer les {count} éléments de {name|the_list} ?
  list_offer: Dois-je ajouter {items|quoted|list} à {name|the_list} ?
  list_already_empty: Il n'y a rien sur {name|the_list}.
  list_too_long: "{name|the_list|capital} a plus de {limit} éléments, c'est trop pour la vider à la voix."
  item_on_no_list: Je n'ai trouvé {item} sur aucune liste.

examples:
  - say: ajoute des poireaux et de l'ail à la liste de courses
    skill: lists.add
    calls: [add_item todo.shopping_list item=poireaux, add_item todo.shopping_list item=ail]
  - { say: ajoute un pain au chocolat à la liste, calls: [add_item todo.shopping_list item=pain au chocolat] }
  - { say: ajoute à la liste de courses du lait, calls: [add_item todo.shopping_list item=lait] }
  - { say: il n'y a plus de miel, skill: lists.add, calls: [add_item todo.shopping_list item=miel] }
  - { say: [ajoute du thé, et des biscuits], skill: lists.add_too }
  - { say: [ajoute rhum et raisins à la liste, "non, c'est un seul article"], skill: lists.part_again }
  - { say: coche lemons, skill: lists.complete }
  - { say: enlève oat milk de la liste, skill: lists.remove }
  - { say: vide la liste de courses, skill: lists.clear }
  - { say: on a besoin de parler, skill: none }
  - { say: n'ajoute pas de lait à la liste de courses, skill: none }
