import { type Cues, guess, hint, remedy } from "../../core/proposing/cues.ts";
import { Lexicon } from "../../core/understanding/lexicon.ts";

const IS = "[its|it is|its getting|it feels|this room is|the air is] [too|so|really|very|a bit|quite]";
const AM = "(im|i am|were) [so|really|absolutely]";
const CANT = "[i|we] (cant|cannot|can barely|can hardly)";
const YOU = "[your|the|all]";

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
    `${CANT} (see|read) [a thing|anything]|${IS} (pitch (black|dark)|murky|dingy|hard to (see|read))|shed some light`,
  ],
  [remedy("dim the lights", "close the blinds"), `${IS} (blinding|dazzling|glaring)|my eyes hurt`],
  [remedy("close the blinds"), "(the sun is|the suns|sun) in my eyes|(block|keep) out the sun"],
  [
    remedy("open the blinds"),
    "let [the|some] (sun|sunshine|sunlight|daylight) in|let in [the|some] (sun|sunshine|sunlight|daylight)",
  ],
  [remedy("dim the lights"), "make (it|this room|the room) [more] (co(s|z)(y|ier)|romantic)"],
  [guess("dim the lights"), "mood lighting|(night time|evening) (mode|lighting)"],
  [guess("turn off the lights"), "darkness|black out"],
  [guess("close the blinds"), "privacy"],
  [remedy("volume up"), `${CANT} hear [you|it|that|a thing|anything]|${IS} (faint|hard to hear)`],
  [remedy("volume down"), `${IS} (deafening|noisy|blaring)|my ears hurt|${CANT} hear myself think|what a (racket|din)`],
  [
    remedy("mute"),
    `(no [more]|stop [the]|enough [of the|of that]|quit|dont|do not) (speaking|talking|speak|talk|respond|answer|noise)|(be|go|stay|keep) (silent|quiet)|silent mode|pipe down|zip it`,
  ],
  [guess("mute"), "quiet|peace and quiet"],
  [hint("volume"), `${YOU} (voice|tone|noise)`],
  [
    guess("start the vacuum"),
    `(the|this) (floor|floors|carpet|rug|place) (is|are|looks|look) [so|really|very|a bit] (dirty|dusty|filthy|a mess)|tidy [up]|[house] cleanup|crumbs`,
  ],
  [guess("start the mower"), "the (grass|lawn) (is|looks) [getting] [too|so] (long|overgrown|shaggy)"],
  [
    guess("start the sprinkler"),
    "the (grass|lawn|plants|flowers) (is|are|look|looks) [so|really|a bit] (dry|thirsty|parched)",
  ],
  [
    guess("turn on the coffee maker"),
    "caffeine [fix|hit]|cuppa|cup of joe|(latte|cappuccino|americano)|coffee time|[its] coffee (time|oclock)",
  ],
  [
    hint("on"),
    "glowing|shining|shine|lit [up]|spinning|whirring|blowing|going|alive|to life|to work|energi(s|z)e|engage|ignite|spark up|awaken|wake",
  ],
  [hint("off"), "a (rest|break)|[go] to (sleep|bed)|retire|snuff [out]|nix|ditch|lose|axe|unplug|disengage"],
  [guess("off"), "enough (of|with)|[im|i am] (done|finished) with|get rid of"],
  [hint("up"), "amp [up]|ramp up|jack up|intensify|amplify|enhance|strengthen|bigger|(more|some) (oomph|juice|punch)"],
  [
    hint("down"),
    "tone [it] down|dial [it] (down|back)|ease (off|up on)|go easy on|lessen|diminish|fade|mellow [out]|subdue|dampen|gentler|smaller|slow|shrink|calm [down]",
  ],
  [hint("max"), "blazing|flat out|full (tilt|throttle|steam)"],
]);
