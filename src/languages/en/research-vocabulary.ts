import { fold } from "../../core/research/fold.ts";
import { wordsIn } from "../../core/research/patterns.ts";
import type { Vocabulary } from "../../core/research/words.ts";
import { kinds } from "./research-kinds.ts";
import { SYNONYMS } from "./research-synonyms.ts";

const EMPTY = new Set(
  wordsIn(`a an the this that these those it its they them their there he she him his her i im me my we our ours us you your
  what whats who whos whom whose when whens where wheres why how hows which is are was were be been being am do does did doing done
  has have had having can could should would will shall may might must ought supposed of in on at to for from by with about as into
  onto and or but if so than then also too any some anything something anyone please hey ok okay tell know say says said according
  mention mentions look find search wonder want like explain define describe remind show read again just exactly actually really
  roughly approximately currently now configured safely permitted displayed dot thi wa ha ar
  meant ive weve id wed theres thats whens whys whatre simply basically maybe probably anyway though well oh um uh thanks
  remember forget forgot forgotten recall idea wondering curious nowadays itself myself ourselves yourself`),
);

/** Light verbs, prepositions, and words for the question rather than its subject. */
const LOOSE = new Set(
  wordsIn(`use used uses using need needs needed take takes took get gets got getting go goes going went make makes put puts
  keep keeps kept set setting settings come comes came give gives gave run runs running hold holds stay stays leave let last lasts
  happen happens mean means meaning stand located situated stored found called named name known work works contain contains
  recommend recommended suggest required require allowed allow correct right proper best ideal normal normally usual usually
  typical typically regular current present exact total whole full overall altogether kind type sort value amount level size period
  up down out off over before after during until till while per each every all one only not no dont doesnt isnt cant wont still ever
  more most much many long often away around between within without through across new next due time times today check short brief briefly little bit info information details
  manual manuals note notes document documents doc docs guide instructions file page article site link yaml yml defined
  specified listed enabled house home household family people person thing things way okay good fit fits
  showing shows appears see call contact cover covered turn turned official first originally based available
  wrong problem matter issue trouble try aim expect want able possible safe fine enough best better properly fully completely mainly
  mostly generally already yet there round along under against like else sure help deal handle manage cope reach offer provide
  include involve consist made goes gone went bring brought sit sits seem getting job stuff item appliance
  instance lot lots become became listen send sends grow grows get apply applies`).map(fold),
);

const LIFE = /\(([^()]{0,60}\d{3,4}) ?[–-] ?([^()]{0,20}\d{3,4})\)(?= was )/;

/** A life's dates get their verbs, and "second largest" becomes one word, so that it never answers "the largest". */
function restate(sentence: string): string {
  return sentence.replace(LIFE, "born $1; died $2;").replace(/\b(second|third|fourth|fifth)[ -](?=\w+est\b)/gi, "$1");
}

export const vocabulary: Vocabulary = {
  kinds,
  split: (sentence) => restate(sentence).match(/[\p{L}\p{N}]+(?:[.:]\d+)*/gu) ?? [],
  isEmpty: (word) => EMPTY.has(word),
  isLoose: (word) => LOOSE.has(fold(word)),
  synonyms: SYNONYMS,
  name: /\p{Lu}[\p{L}'-]+(?: (?:(?:van|von|de|da) )?\p{Lu}[\p{L}'-]+)*/u,
  refersBack:
    /^(?:[^,]{1,60}, )?(?:\S+ ){0,3}?(?:it|its|he|she|his|her|they|their|them|this|these|that one|both)\b|^(?:that|then|otherwise|afterwards)\b/i,
  subject:
    /^(?:[\p{L}\d'’-]+ ){0,4}?[\p{L}\d'’-]+(?=:| (?:is|are|was|were|has|have|had|goes|go|gets|comes|lives|sits|needs|takes|applies|ends|lasts|runs|costs|holds|should|must|can|will)\b)/u,
  nextFact: /; |,? and (?=(?:was |were )?(?:\w+ed|born)\b)|, (?=(?:he|she|while|whereas) )/,
  restate,
  and: /\band\b|[&/,]/i,
  negation: /\b(?:not|no|never|unless|except|only|if|but|formerly|until)\b|n['’]t\b/i,
};
