import * as z from "zod/mini";
import type { Handler, Recognition } from "../../core/recognising/lookups.ts";
import { catalogOf, homeFileSchema } from "../home-file.ts";
import type { LookupHandlers, Warrant } from "../ports.ts";
import type { Link } from "./link.ts";
import { speakerFields } from "./protocol.ts";

/** The bridge describes a handler as the one exposed script of a small home, which holds all that it reaches. */
const handler = z.pipe(
  z.object({ reach: z.enum(["speech", "messages", "any"]), says: z.array(z.string()), home: homeFileSchema }),
  z.transform(({ reach, says, home }): Handler => ({ reach, says, does: catalogOf(home).entities[0]?.does ?? [] })),
);

const recognition = z.object({
  errors: z.record(z.string(), z.string()),
  timers: z.optional(z.number()),
  match: z.optional(
    z.object({
      intent: z.string(),
      slots: z.record(z.string(), z.object({ value: z.json(), text: z.json() })),
      response: z.nullable(z.string()),
      custom_intent: z.boolean(),
      custom_sentence: z.boolean(),
      domain: z.catch(z.nullable(z.string()), null),
      targets: z.array(z.string()),
      speech: z.string(),
      handler: z.optional(handler),
    }),
  ),
});

const NO_MATCH: Recognition = { errors: {} };

/** `notCustom` holds the requests of which the bridge has already said that no household sentence matches. */
export function recogniserLookups(link: Pick<Link, "send">, notCustom: WeakSet<Warrant>): LookupHandlers {
  return {
    recognise: async ({ text, language, customOnly }, { speaker, warrant }) => {
      if (customOnly && warrant && notCustom.has(warrant)) return NO_MATCH;
      return recognition.parse(await link.send("bridle/recognise", { ...speakerFields(speaker), text, language }));
    },
  };
}
