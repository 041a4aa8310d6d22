import { fold } from "../../core/research/fold.ts";
import { wordsIn } from "../../core/research/patterns.ts";
import type { Vocabulary } from "../../core/research/words.ts";
import { kinds } from "./research-kinds.ts";

const EMPTY = new Set(
  wordsIn(`a an the this that these those it its they them their there he she him his her i im me my we our ours us you your
  what whats who whos whom whose when whens where wheres why how hows which is are was were be been being am do does did doing done
  has have had having can could should would will shall may might must ought supposed of in on at to for from by with about as into
  onto and or but if so than then also too any some anything something anyone please hey ok okay tell know say says said according
  mention mentions look find search wonder want like explain define describe remind show read again just exactly actually really
  roughly approximately currently now configured safely permitted displayed dot thi wa ha ar`),
);

/** Light verbs, prepositions, and words for the question rather than its subject. */
const LOOSE = new Set(
  wordsIn(`use used uses using need needs needed take takes took get gets got getting go goes going went make makes put puts
  keep keeps kept set setting settings come comes came give gives gave run runs running hold holds stay stays leave let last lasts
  happen happens mean means meaning stand located situated live lives stored found called named name known work works contain contains
  recommend recommended suggest required require allowed allow correct right proper best ideal normal normally usual usually
  typical typically regular current present exact total whole full overall altogether kind type sort value amount level size period
  up down out off over before after during until till while per each every all one only not no dont doesnt isnt cant wont still ever
  more most much many long often away around between within without through across new next due time times today check short brief briefly little bit info information details
  manual manuals note notes document documents doc docs guide instructions file page article site link yaml yml defined
  specified listed enabled house home household family people person thing things way okay good fit fits
  showing shows appears see call contact cover covered turn turned main official first originally based available`).map(
    fold,
  ),
);

const SYNONYMS = [
  "clean, wash, rinse > wipe",
  "replace, change, swap, renew > replacement, new",
  "buy, bought, purchase > paid",
  "cost, price, pay, paid, fee, charge > bought, pounds, dollars",
  "warranty, guarantee",
  "install, fit, fitted, put in",
  "service, maintenance, maintain",
  "repair, fix, mend",
  "expire, expiry, run out, end > until, valid, renew, renewal",
  "start, begin, began, begun > from",
  "finish, complete, end > built",
  "build, built, construct > complete, erect",
  "found, establish, set up > founder, formed",
  "write, wrote, written, author > novel by, book by, play by",
  "design, architect",
  "invent, inventor > developed, created",
  "create, creator, develop > design",
  "discover, discovery",
  "direct, director",
  "compose, composer",
  "release, launch, publish, come out, came out",
  "born, birth, birthday, birthplace",
  "die, died, death",
  "win, won, winner",
  "speak, spoken, language",
  "eat, ate, feed, fed, food > diet, meal, gets",
  "open, opening hours > inaugurated",
  "close, shut",
  "collect, pick up, pickup, collection > go out, goes out, emptied",
  "bin, rubbish, trash, garbage, waste, refuse",
  "reset, factory reset > restore",
  "restart, reboot",
  "error, fault, error code, fault code > code, means, indicates",
  "code, pin, passcode, combination",
  "password, passphrase, passcode > key",
  "wifi, wi fi, wireless > network, ssid",
  "network name, ssid > network",
  "internet, broadband",
  "provider, supplier, company > supplied by, provided by, with",
  "insurance, insurer, insure > policy",
  "excess, deductible",
  "phone, telephone, tel, mobile > call",
  "doctor, gp, physician > dr",
  "vet, veterinarian, veterinary",
  "plumber, plumbing",
  "neighbour, neighbor, next door",
  "landlord, landlady",
  "fridge, refrigerator",
  "washing machine, washer",
  "dryer, tumble dryer, drier",
  "dishwasher, dish washer",
  "boiler, furnace",
  "vacuum, hoover, vacuum cleaner",
  "air conditioner, air conditioning, aircon, ac",
  "tv, television, telly",
  "car, vehicle",
  "bike, bicycle",
  "tyre, tire",
  "fuse box, consumer unit, breaker box, fusebox, breaker panel",
  "stopcock, stop tap, water shutoff, water shut off, stop valve",
  "smoke alarm, smoke detector",
  "light, lamp > indicator, led",
  "flash, blink",
  "programme, program, cycle, mode",
  "medicine, medication, tablet, pill",
  "dose, dosage",
  "kid, child, children",
  "maximum, max, at most, highest, limit > up to, no more than, exceed",
  "minimum, min, at least, lowest",
  "capacity, volume, hold > litre, liter, load",
  "big, large, size, area > square, capacity, litre, dimensions",
  "tall, high, height, elevation, altitude > stands, rises, above sea level",
  "tallest, highest",
  "biggest, largest",
  "deep, depth, deepest",
  "wide, width",
  "length > long",
  "far, distance",
  "heavy, weigh, weight, mass > kg, tonnes",
  "fast, speed > rpm, mph, km h, mbps, per second, per hour",
  "loud, noise, noisy > db, decibel",
  "old, age",
  "temperature, temp > degrees, c, f",
  "pressure > bar, psi",
  "power, wattage, watt > w, kw",
  "population, inhabitants, residents, people live > people",
  "currency, money",
  "colour, color",
  "metre, meter",
  "litre, liter",
  "hour, hr",
  "day > daily, morning, evening",
  "year > yearly, annual",
  "month > monthly",
  "week > weekly",
  "minute, min",
  "time zone, timezone",
  "unit system, units",
  "address > host, ip, street, road",
  "host, hostname, server, broker, ip",
  "database, db",
  "log, logger, logging",
  "history, recorder",
  "trigger, fire",
  "brand, manufacturer, maker > made by, model",
  "one, 1",
  "two, 2",
  "three, 3",
  "four, 4",
  "five, 5",
  "six, 6",
  "seven, 7",
  "eight, 8",
  "nine, 9",
  "ten, 10",
];

export const vocabulary: Vocabulary = {
  kinds,
  split: (sentence) => sentence.match(/[\p{L}\p{N}]+(?:[.:]\d+)*/gu) ?? [],
  isEmpty: (word) => EMPTY.has(word),
  isLoose: (word) => LOOSE.has(fold(word)),
  synonyms: SYNONYMS,
  name: /\p{Lu}[\p{L}'-]+(?: (?:(?:van|von|de|da) )?\p{Lu}[\p{L}'-]+)*/u,
  and: /\band\b|[&/,]/i,
  negation: /\b(?:not|no|never|unless|except|only|if|but|formerly|until)\b|n['’]t\b/i,
};
