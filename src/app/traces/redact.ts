/** A plain word, so that a replayed sentence is still speech to the input guard. */
export const MASK = "redacted";

const SECRET_KEY = /(?:^|[_-])(?:password|passcode|secret|token|api_?key|authorization|cookie|pin)$/i;
const NUMBER_WORD =
  "(?:zero|oh|one|two|three|four|five|six|seven|eight|nine|[零〇幺一二三四五六七八九공영일이삼사오육칠팔구])";
const PIN = ["\\p{Nd}", NUMBER_WORD].map((digit) => `${digit}(?:[ ,-]?${digit}){3,}`).join("|");

/** Each match is the secret itself. */
const SECRETS = [
  /(?<=\bbearer )[\w.~+/=-]{8,}/giu,
  /\beyJ[\w-]{8,}\.[\w-]+\.[\w-]*/gu,
  /\b(?:sk|hf|ghp)[-_][\w-]{16,}/gu,
  /(?<=:\/\/)[^\s/@]+(?=@)/gu,
  /(?<=(?:token|api_?key|password|secret)=)[^\s&"']+/giu,
  /(?<=\b(?:password|passphrase|passcode|token|api key)(?: is|:| to) )[^\s"]+/giu,
  /(?<=(?:(?:密码|密碼|口令)(?:是|为|為|[:：])|(?:비밀번호|비번|암호)(?:는|가|:)) ?)[!#-~]{4,}/gu,
  new RegExp(
    `(?<=(?:\\b(?:pin|code|passcode|password)|密码|密碼|口令|비밀번호|비번|암호)[^\\p{Nd}]{0,24}?)(?:${PIN})`,
    "giu",
  ),
];

/** Every pattern above needs one of these. Most strings have none, and one pass is far quicker than eight. */
const HINT = /bearer|eyJ|(?:sk|hf|ghp)[-_]|:\/\/|token|key|pass|secret|pin|code|密|口令|비|암호/iu;

export function secretsIn(text: string): string[] {
  if (!HINT.test(text)) return [];
  return SECRETS.flatMap((pattern) => text.match(pattern) ?? []).filter((secret) => secret !== MASK);
}

/** JSON without the `known` secrets, values under secret keys, or anything that reads as a credential or a PIN. */
export function redactedJson(value: unknown, known: readonly string[]): string {
  return JSON.stringify(value, (key, item: unknown) => {
    if (typeof item !== "string") return item;
    return SECRET_KEY.test(key) ? MASK : redact(item, known);
  });
}

export function redact(text: string, known: readonly string[]): string {
  return [...known, ...secretsIn(text)].reduce((rest, secret) => (secret ? rest.replaceAll(secret, MASK) : rest), text);
}
