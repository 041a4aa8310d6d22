import { type Cues, guess, hint, remedy } from "../../core/read/model/cues.ts";
import { Lexicon } from "../../core/text/lexicon.ts";

const IS = "[its|it is|its getting|it feels|this room is|the air is] [too|so|really|very|a bit|quite]";
const AM = "(im|i am|were) [so|really|absolutely]";
const CANT = "[i|we] (cant|cannot|can barely|can hardly)";
const YOU = "[your|the|all]";
const TOO = "[a bit|a little|way|far|much] (too|so|really)";
const ARE = "(is|are|seems|seem|feels|looks)";
const COFFEE = "(coffee|espresso)";
const BREWED = "(strong|black|hot|fresh|filter|iced|large|small|double|decaf|sweet|usual|regular|dark roast)";

export const cues: Cues = new Lexicon([
  [
    remedy("turn on the fan", "open the window", "turn on the ac"),
    `${IS} (stuffy|airless|stale)|(need|want) [some] (fresh air|a breeze)`,
  ],
  [
    remedy("turn on the fan", "cooler"),
    `${IS} (sweltering|stifling|muggy)|${AM} (sweating|melting|baking)|[its] like (an oven|a sauna)`,
  ],
  [remedy("warmer"), `${IS} (nippy|frosty|icy|draughty|drafty)|${AM} (shivering|frozen)|[its] like a (fridge|freezer)`],
  [remedy("turn on the humidifier"), "(the air is|its|it is) [too|so|really|very|a bit] dry"],
  [remedy("turn on the dehumidifier"), `${IS} (damp|humid|clammy)`],
  [
    remedy("turn on the lights", "brighten the lights"),
    `${CANT} (see|read) [a thing|anything]|${IS} (pitch (black|dark)|murky|dingy|hard to (see|read))|shed some light|[theres] not enough light`,
  ],
  [
    remedy("dim the lights", "close the blinds"),
    `${IS} (blinding|dazzling|glaring)|my eyes hurt|[theres] too much light`,
  ],
  [remedy("close the blinds"), "(the sun is|the suns|sun) in my eyes|(block|keep) out the sun"],
  [
    remedy("open the blinds"),
    "let [the|some] (sun|sunshine|sunlight|daylight) in|let in [the|some] (sun|sunshine|sunlight|daylight)",
  ],
  [remedy("dim the lights"), "make (it|this room|the room) [look|feel] [more] (co(s|z)(y|ier)|romantic)"],
  [guess("dim the lights"), "mood lighting|(night time|evening) (mode|lighting)"],
  [guess("turn off the lights"), "darkness|black out"],
  [guess("close the blinds"), "privacy"],
  [remedy("volume up"), `${CANT} hear [you|it|that|a thing|anything]|${IS} (faint|hard to hear)`],
  [remedy("volume down"), `${IS} (deafening|noisy|blaring)|my ears hurt|${CANT} hear myself think|what a (racket|din)`],
  [
    remedy("mute"),
    "(no [more]|stop [the]|enough [of the|of that]|quit) (speaking|talking|responding|noise)|(be|go|stay|keep) (silent|quiet)|silent mode|pipe down|zip it",
  ],
  [
    guess("mute"),
    "quiet|peace and quiet|(total|complete|absolute) silence|(dont|do not) (speak|talk|respond|reply|make (a|any) (sound|noise))",
  ],
  [hint("volume"), `${YOU} (voice|tone|noise)`],
  [guess("the speaker"), `yourself|${YOU} (responses|replies|speech|sounds)|the (jam|jams|beats)`],
  [remedy("volume down"), `(youre|you are) ${TOO} (loud|noisy)|keep (your voice|the noise|the volume) down`],
  [remedy("volume up"), `(youre|you are) ${TOO} (quiet|soft|faint)`],
  [guess("down"), `${ARE} (${TOO} (strong|harsh|intense)|(hurting|burning) my (eyes|ears)|blinding [me]|deafening)`],
  [guess("up"), `${ARE} ${TOO} (weak|faint)`],
  [guess("brighter"), `${ARE} ${TOO} (dark|dim|gloomy)|(isnt|arent|${ARE} not) bright enough|more visible`],
  [guess("louder"), `(isnt|${ARE} not) loud enough`],
  [guess("more light"), "needs [some] more light[ing]"],
  [guess("brightness"), "glare"],
  [guess("dim the lights"), "[a] (soft|gentle|relaxing|calm|subtle) (glow|light|lights|lighting) [level]"],
  [guess("turn off the lights"), "(i|we) (dont|do not) (need|want) (the|any) light[s] (any more|now)"],
  [guess("i want"), "(i|id|we|wed) (prefer|would prefer|could really (use|do with))|(im|i am) (craving|dying for)"],
  [guess("i want"), "would be (nice|lovely|great|good|better|perfect)"],
  [guess("needs to be"), "should be|(has|have) to be|must be"],
  [guess("lights"), "atmosphere|ambi(e|a)nce|the mood"],
  [guess("the vacuum"), "(the|my) [cleaning] (robot|cleaner|bot)"],
  [
    guess("start"),
    "[to] (do (its|his|her|your) (job|thing|rounds|magic)|get to work|go (a|)round)|send out|initiate|commence",
  ],
  [
    guess("start the vacuum"),
    `(the|this) (floor|floors|carpet|rug|place) (is|are|looks|look) [so|really|very|a bit] (dirty|dusty|filthy|a mess)|tidy [up]|[house] cleanup|crumbs`,
  ],
  [
    guess("start the vacuum"),
    "(the|this|my) (floor|floors|carpet|rug|house|flat|place) (needs|need|could use) [a] (clean|cleaning|vacuum|vacuuming|hoover|hoovering|sweep)|(suck|pick) up the (dust|dirt)|(its|it is) [so|really|very|a bit] (dirty|dusty|filthy)|(the|this|my) (house|flat|room) is [so|really|very] (dirty|dusty|filthy)",
  ],
  [guess("vacuum the floor"), "the (floor|floors|carpet|carpets) (cleaned|vacuumed|hoovered|swept)"],
  [guess("start the mower"), "the (grass|lawn) (is|looks) [getting] [too|so] (long|overgrown|shaggy)"],
  [
    guess("start the sprinkler"),
    "the (grass|lawn|plants|flowers) (is|are|look|looks) [so|really|a bit] (dry|thirsty|parched)",
  ],
  [
    guess("turn on the coffee maker"),
    "caffeine [fix|hit]|cuppa|(start|get) brewing|brew [me|us] a (cup|pot|mug)|coffee please|cup of joe|(latte|cappuccino|americano)|[its] coffee (time|oclock)",
  ],
  [guess("coffee"), `[extra|nice|very] ${BREWED} [cup of|mug of] ${COFFEE} [ready]|${COFFEE} ready|fresh pot`],
  [
    hint("on"),
    "glowing|shining|shine|lit [up]|spinning|whirring|blowing|alive|to life|to work|energi(s|z)e|engage|ignite|spark up|connect|awaken|wake",
  ],
  [
    hint("off"),
    "a (rest|break)|[go] to (sleep|bed)|retire|snuff [out]|nix|ditch|lose|axe|disconnect|go dark|disengage",
  ],
  [guess("off"), "enough (of|with)|[im|i am] (done|finished) with|get rid of"],
  [hint("up"), "amp [up]|ramp up|jack up|intensify|amplify|enhance|strengthen|bigger|(more|some) (oomph|juice|punch)"],
  [
    hint("down"),
    "tone [it] down|dial [it] (down|back)|ease (off|up on)|go easy on|lessen|diminish|fade|mellow [out]|subdue|dampen|gentler|smaller|slow|shrink|calm [down]",
  ],
  [hint("max"), "blazing|flat out|full (tilt|throttle|steam)"],
]);
