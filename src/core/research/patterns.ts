/** One pattern that matches wherever any of these does. */
export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => `(?:${source})`).join("|"), "u");
}

export function wordsIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

export function everyMatch(pattern: RegExp): RegExp {
  return new RegExp(pattern, `${pattern.flags}g`);
}
