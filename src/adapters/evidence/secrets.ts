const SECRET_FILE =
  /(?:^|\/)(?:\.storage|\.cloud|\.ssh|\.env|id_[a-z\d]+$)|(?:secret|credential|token|password|service.?account)[^/]*(?:$|\/)|\.(?:env|pem|key|p12|pfx)$/i;
const SECRET_WORD =
  /pass(?:wor[dt]|wd|phrase|code)|pass(?![a-z])|pwd|secret|cookie|community|(?:key|(?:user|pin|access|alarm|door)code)s?(?![a-z])|token|credential|bearer|authori[sz]ation|webhook.?id|(?<![a-z])(?:pw|psk|pin|auth|(?<!(?:country|language|post|zip|area|currency).)code)(?![a-z])/i;
const TOKEN_LIKE = [
  /\b[a-z][a-z\d+]{0,15}:\/\/[^\s/@]{1,200}@\S+/gi,
  /\b(?:pass(?:word|wd)?|pwd|secret|token|\w{0,20}key|pin|auth|session)["']?\s?[=:]\s?\S+/gi,
  /\b(?:bearer|basic) [\w.~+/=-]{12,}/gi,
  /\b(?:password|passphrase|token|secret|key|pin|code) (?:is|to|was) (?=\S{0,40}\d)\S+/gi,
  /-----BEGIN.*/gs,
  /(?:\s-u|--user|--password|\s-p)[ =]?\S+/g,
];
const LONG_RUN = /[\w+=-]{16,}/g;
const WITHHELD = "(withheld)";

export function isSecretFile(path: string): boolean {
  return SECRET_FILE.test(path);
}

export function isSecretKey(key: string): boolean {
  return SECRET_WORD.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, "_"));
}

export function withoutSecrets(text: string): string {
  const plain = TOKEN_LIKE.reduce((rest, pattern) => rest.replace(pattern, WITHHELD), text);
  return plain.replace(LONG_RUN, (run) => (isRandom(run) ? WITHHELD : run));
}

/** A name is words and short numbers between separators. A token has a long stretch that is neither. */
function isRandom(run: string): boolean {
  return run.split(/[_-]/).some((part) => {
    const mixed = /\d/.test(part) && /[a-z]/i.test(part);
    return part.length >= 20 || (mixed && part.length >= 8) || (part.match(/[a-z][A-Z]/g)?.length ?? 0) > 3;
  });
}
