# Shopping and to-do lists. {implied=true} marks a sentence in which no word speaks of a list,
# and {offer=true} one that may be only a remark, so that Bridle asks first.

parts:
  list_word: list[s]
  # What a list is for. These find the list when its name is another, and tell it by its name.
  list_for.shopping: shopping | things to (buy | get) | to buy | grocery | groceries | food [shopping] | supermarket | weekly shop | big shop | store
  # Of several shopping lists, one with such a name is "the list".
  list_everyday: shopping | grocery | groceries | food | supermarket
  list_for.chores: to do[s] | (things | stuff | jobs) to do | chore[s] | task[s] | job[s] | errand[s]
  list_and: and | plus | as well as | and also
  # Each holds an "and" and is one thing.
  list_one_item: |
    (mac | macaroni) and cheese | half and half | fish and chips | pork and beans | franks and beans
    salt and (vinegar | pepper (squid | chips | chicken | grinder)) | cheese and onion | sour cream and (onion | chive[s])
    sweet and (sour | salty | spicy) | hot and sour | cookies and cream | peaches and cream | fruit and nut
    steak and (kidney | ale) | chicken and (mushroom | leek) (pie[s] | soup) | leek and potato | carrot and coriander
    tomato and basil | spinach and ricotta | garlic and herb | lemon and ginger | dandelion and burdock | gin and tonic
    cold and flu | ben and jerry[s] | head and shoulders | arm and hammer | m and m[s] | nuts and bolts | black and white
    (a | one | two) and a half
  # Speech-to-text drops commas, so two goods in a row are two items: "milk bread and tea bags".
  # A `whole` one ends its item. A `stuff` ends it too, unless a `form` follows: "chicken soup".
  list_good.whole: |
    eggs | apples | bananas | oranges | lemons | limes | pears | grapes | peaches | plums | cherries | berries | strawberries
    blueberries | raspberries | satsumas | clementines | mandarins | mangoes | kiwis | avocados | avos | raisins | tomatoes
    potatoes | spuds | onions | carrots | peppers | mushrooms | peas | leeks | cucumbers | courgettes | olives | lentils
    chickpeas | veg | veggies | vegetables | herbs | oats | almonds | peanuts | snags | sausages | pickles | tortillas | bagels
    crumpets | croissants | sweets | snacks | nappies | diapers | tissues | batteries | napkins | sponges | plasters
    band aids | tampons | razors | vitamins | stamps | candles | matches | flowers | screws | nails | light bulbs | bulbs
    lettuce | broccoli | celery | cabbage | cauliflower | kale | asparagus | cucumber | zucchini | hummus | salsa | ketchup
    mayo | mayonnaise | marmite | vegemite | nutella | margarine | weetabix | weet bix | cornflakes | cheerios | muesli
    toothpaste | shampoo | conditioner | deodorant | sunscreen | sun cream | mouthwash | floss | bleach | detergent
    paracetamol | ibuprofen | tylenol | advil | panadol | calpol | formula | foil | cling film | glad wrap | lemonade | coke
    (toilet | loo | kitchen) (roll[s] | paper | towel[s]) | paper (towels | plates) | washing up liquid | fabric softener
    (bin | trash | garbage | rubbish | tea | freezer | sandwich | ziploc) bags | bin liners | shower gel | hot dogs
    (dog | cat | baby | fish | pet) food | cat litter | dishwasher (tablets | pods | salt) | (washing | baking) powder
    (dish | hand) soap | baking soda | baked beans | fish fingers | ice cream | cream cheese | sour cream
    (chocolate | rice | butter) milk | milk chocolate | (garlic | cheese | corn | ginger | soda | fruit) bread | garlic butter
    garlic (salt | mushrooms | prawns | mayo | potatoes) | honey (ham | mustard | cheerios) | butter (chicken | lettuce)
    (chocolate | easter) eggs | chocolate (raisins | almonds | peanuts | ice cream | cereal) | (coffee | rice) (flour | ice cream)
    (pork | beef | chicken | turkey) (sausages | snags | bacon | ham | hot dogs | rice | steak[s]) | (tuna | salmon) steak[s]
    ginger (beer | tea | ale) | tea (towels | lights) | (chicken | beef | pork) mince | bread flour | corn (flour | tortillas)
    flour tortillas | (pizza | cheddar | parmesan | mozzarella | feta) cheese | (cheese | ham | chicken) pizza[s] | fruit tea
    (soda | sugar) (water | snap peas) | (salt | pepper) (beef | steak) | pasta bake | spinach (tortillas | pasta)
  list_good.stuff: |
    milk | bread | butter | cheese | cheddar | parmesan | mozzarella | feta | ham | bacon | chicken | beef | pork | turkey
    steak | fish | salmon | tuna | prawns | shrimp | tofu | rice | pasta | spaghetti | flour | sugar | salt | pepper | honey
    mustard | coffee | tea | wine | beer | water | soda | cereal | granola | chocolate | garlic | ginger | spinach | corn
    fruit | pizza[s] | ice | coriander | cilantro | basil | parsley
  list_good.form: |
    juice | sauce | soup | oil | vinegar | stock | broth | gravy | paste | powder | syrup | jam | jelly | spread | cream
    yoghurt[s] | yogurt[s] | salad | mince | squash | soap | cake[s] | pie[s] | biscuits | cookies | crackers | crisps | chips
    noodles | beans | nuts | seeds | rolls | buns | wraps | muffins | burgers | nuggets | wipes | bars | popcorn
  # These may stand before a good, and are a part of its item.
  list_before_good: |
    some | more | a | an | the | [a] dozen | (bag[s] | box[es] | bottle[s] | can[s] | tin[s] | jar[s] | pack[s] | packet[s] | loaf | pint[s] | gallon[s] | carton[s] | bunch) of
    fresh | frozen | tinned | canned | dried | sliced | grated | ground | smoked | organic | free range | large | small | baby
    whole | wholemeal | skim | skimmed | semi skimmed | plain | greek | sparkling | sweet | spring | diet | double | single
    white | brown | red | green | black | dark | orange | apple | tomato | olive | oat | soy | soya | almond | coconut | peanut
    strawberry | lemon | potato | vegetable | maple | laundry | hot
  list_before_item: some [more] | more | a | an | the | any | another
  list_after_item: too | as well | again | also
  # No item begins with one of these.
  list_not_first: to | that (I | we | you)
  # With one of these, "we need ..." and "add ..." are about something else.
  list_no_item: |
    help | you | me | us | advice | time | money | sleep | rest | quiet | silence | break | holiday | vacation | plan
    reminder[s] | alarm[s] | timer[s] | event[s] | meeting[s] | appointment[s] | contact[s] | calendar | note[s] | list[s]
    song[s] | music | playlist | track | volume | light | brightness | color | colour | heat | heating | warmth | fresh air
    taxi | cab | uber | ride | table | reservation | ticket[s] | flight | hotel | directions | recipe[s] | doctor | ambulance
    card | account | bank | credit | visa | insurance | user | email | number | luck | ideas | options | need | want | here | up | on
  list_put: |
    add | put | stick | pop | throw | chuck | include | place | get | enter | append | save | bung | whack | slap
    (write | jot | note | put) [down]
  list_onto: "[down] (to | on | onto | on to | in | into | too)"
  list_we_lack: |
    (we're | we are | (I'm | I am) {offer=true}) [all | nearly | almost | completely] (out of | low on | short of | short on | running (out of | low on))
    (we | we've | we have | (I | I've | I have) {offer=true}) [nearly | almost] (run | ran) (out of | low on)
    (we've | we have) [got] no [more]
    (running | run | ran) (out of | low on)
  list_why: |
    (because | cause | cos | cuz | as | since | so) (I | I'm | I've | we | we're | we've | it's | there's) {reason}
    (I | I've | we | we've) [already] (got | have | bought | found) (some | it | them | enough | plenty | loads) [already]
    (we're | we are) [all | nearly | almost] (out | running (out | low)) | (we've | we have) run out
    (unless | if) (it | it's | they | they're | I | we) {reason}
    too | as well | again
  list_remove: remove | delete | take | drop | scratch | strike | erase | clear | get rid of | knock | cancel | wipe
  list_something: something | a (thing | few things | couple of things) | some (things | stuff) | an item
  answer.lists.items: "[add] {items}"
  list_done: done | complete | completed | bought | finished | purchased | checked [off] | ticked [off] | got

sentences:
  lists.add: |
    [and | also] <list_put> {items} <list_onto> {list} [<list_why>]
    [and | also] add {items} {list} [<list_why>]
    (we | I) (need | want | would like) {items} (added | put) (to | on) {list}
    (we | I) need {items} on {list}
    {items} (needs | need | should | has | have) [to] (go | be added | be put | be) (to | on) {list}
    make sure {items} (is | are) on {list}
    (on | to | for) {list} <list_put> {items}
    <list_put> (on | to) {list} {items}
    {list} add {items}
    update {list} (with | to include | by adding) {items}
    (<list_we_lack> | (we | I) (need [to (get | buy | pick up | grab)] | (have | got) to (get | buy | pick up))) {items} [,] [so | and] [can you | could you] <list_put> (it | them | that | those | some | more) <list_onto> {list} {offer=false}
    <list_put> <list_something> <list_onto> {list} | add to {list}
    make a note to {items} {purpose=chores}
    <list_we_lack> {items} {purpose=shopping} {implied=true}
  lists.complete: |
    (check | tick | cross | mark | scratch) off {items} [(on | from | in) {list}]
    (check | tick | cross | mark) {items} off [[on | from | of] {list}]
    mark {items} [as] <list_done> [(on | in) {list}]
    (complete | mark) {items} (on | from | in) {list} [as <list_done>]
    (I | we | I've | we've) [have | already] (got | bought | did | done | picked up) {items} [already] [,] [so] [you can | can you] (tick | check | cross | take | mark) (it | them | that | those) off [{list}]
  lists.remove: |
    <list_remove> {items} (from | off | off of | off from | out of) {list} [<list_why>]
    (I | we) don't need {items} on {list} [any more]
  lists.clear: |
    (clear | empty | wipe | erase | reset) [out] {list}
    (clear | remove | delete | take | erase) (everything | all [[of] the] [items]) (from | off | off of | on | in) {list}
  lists.part_again: |
    [no] (that's | that is | it's | it is | that was | those are | make that | make it) [all | just] (one | a single) (thing | item) {parting=commas}
    [no] (that's | that is | it's | those are | they're | they are) (two | three | 2 | 3 | separate | different) [separate | different] (things | items) {parting=everywhere}
    [no] (those are | they're | they are) separate {parting=everywhere}

last_resort:
  lists.add: |
    [and | also] add {items} {implied=true}
    (and | also) {items} <list_onto> {list}
    [(don't forget | remember) [that]] we [also] (could do with | could use) (some more | more) {items} {purpose=shopping} {implied=true}
    [(don't forget | remember) [that]] we [also] need [to (buy | get (more | some))] {items} {purpose=shopping} {implied=true}
    I [also] need (more | to buy (more | some) | to get more) {items} {purpose=shopping} {implied=true} {offer=true}
    (there's | there is) no {items} left {purpose=shopping} {implied=true}
  lists.add_too: |
    (and [also] | also | plus) {items}
    {items} (too | as well)
  lists.complete: |
    (I | we | I've | we've | I have | we have) [already] (got | bought | picked up | done | did | finished) {items} {implied=true}
    {items} (is | are) (done | finished) {implied=true}
  lists.remove: |
    [actually | no | sorry] (remove | delete | scratch | take off) {items} {implied=true}
    [actually | no | sorry] take {items} off [again | <list_why>] {implied=true}
    [actually | no] (we | I) (don't | do not | no longer) need {items} [any more | after all] {implied=true}

replies:
  list_item_count:
    by: count
    one: That's one item.
    other: That's {count} items.
  list_confirm_clear:
    by: count
    one: Shall I remove the one item on {name|the}?
    other: Shall I remove all {count} items from {name|the}?
  list_what: What should I add?
  list_offer: Shall I add {items|list} to {name|the}?
  list_already_empty: There's nothing on {name|the}.
  list_too_long: "{name|the|capital} has more than {limit} items, which is too many to clear by voice."
  item_on_no_list: I couldn't find {item} on any list.

examples:
  - say: add leeks and mustard to the shopping list
    skill: lists.add
    calls: [add_item todo.shopping_list item=leeks, add_item todo.shopping_list item=mustard]
  - say: put sweet and sour sauce on the grocery list
    skill: lists.add
    reply: Added sweet and sour sauce to the Shopping List. That's one item.
  - say: we've run out of honey
    skill: lists.add
    calls: [add_item todo.shopping_list item=honey]
  - say: [add tea, and biscuits]
    skill: lists.add_too
    calls: [add_item todo.shopping_list item=biscuits]
  - say: [add rum and raisin to the list, "no, that's one thing"]
    skill: lists.part_again
    calls:
      - add_item todo.shopping_list item=rum and raisin
      - remove_item todo.shopping_list item=raisin
      - remove_item todo.shopping_list item=rum
  - say: I got the lemons
    skill: lists.complete
    calls: [update_item todo.shopping_list item=lemons status=completed]
  - say: take oat milk off the list
    skill: lists.remove
  - say: clear the shopping list
    skill: lists.clear
    reply: Shall I remove all 2 items from the Shopping List?
  - say: we need to talk
    skill: none
  - say: don't add milk to the shopping list
    skill: none
  - say: add milk orange juice chicken soup and tea bags to the list
    reply: Added milk, orange juice, chicken soup and tea bags to the Shopping List. That's 4 items.
  - say: add bread salt and vinegar crisps and chocolate milk to the list
    reply: Added bread, salt and vinegar crisps and chocolate milk to the Shopping List. That's 3 items.
  - { say: pop some honey on the list would you, calls: [add_item todo.shopping_list item=honey] }
  - { say: [add something to the shopping list, leeks], calls: [add_item todo.shopping_list item=leeks] }
  - { say: [add something to the list, turn on the desk lamp], calls: [turn_on light.desk_lamp] }
  - { say: I've got the lemons you can tick them off, skill: lists.complete }
  - {
      say: add screws to the hardware list,
      reply: I couldn't find anything called hardware list. You have the Shopping List.,
    }
  - { say: [read me the shopping list, add leeks as well], calls: [add_item todo.shopping_list item=leeks] }
  - { say: we could do with some more foil, calls: [add_item todo.shopping_list item=foil] }
