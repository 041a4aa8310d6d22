import pinyin from "tiny-pinyin";
import type { Hooks } from "../assemble.ts";
import { numeralAt } from "./numerals.ts";
import { vocabulary } from "./research-vocabulary.ts";

const inLatin = (word: string): string => pinyin.convertToPinyin(word, "", true);

export const hooks: Hooks = { numeralAt, vocabulary, inLatin };
