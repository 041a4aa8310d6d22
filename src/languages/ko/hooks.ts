import { romanize } from "es-hangul";
import type { Hooks } from "../assemble.ts";
import { numeralAt } from "./numerals.ts";
import { attach, type Particle } from "./particles.ts";
import { vocabulary } from "./research-vocabulary.ts";

/** `{name|particle:을/를}` is the name with the form of the particle that its last sound takes. */
const forms: Hooks["forms"] = { particle: (word: string, particle) => attach(String(word), particle as Particle) };

export const hooks: Hooks = { numeralAt, vocabulary, inLatin: romanize, forms };
