import { romanize } from "es-hangul";
import type { Hooks } from "../assemble.ts";
import { numeralAt } from "./numerals.ts";
import { attach, type Particle } from "./particles.ts";
import { vocabulary } from "./research-vocabulary.ts";

/** `{name|particle:을/를}` is the name with the form of the particle that its last sound takes. */
const forms: Hooks["forms"] = { particle: (word: string, particle) => attach(String(word), particle as Particle) };

/** es-hangul throws on a Latin word that every object has as a key, such as "constructor". */
const inLatin = (word: string): string => word.replace(/\p{sc=Hangul}+/gu, (hangul) => romanize(hangul));

export const hooks: Hooks = { numeralAt, vocabulary, inLatin, forms };
