import * as z from "zod/mini";
import { decode, encode } from "./coding.ts";
import type { Coding, SpecOf } from "./device-schema.ts";
import { type Property, type Value, type Values, wordsOf } from "./device-types.ts";
import type { MiioRequest } from "./miio.ts";

type Spec = SpecOf<"miot">;
type Binding = Coding & { readonly siid: number; readonly piid: number };

const outcomeSchema = z.object({
  siid: z.optional(z.number()),
  piid: z.optional(z.number()),
  code: z.number(),
  value: z.optional(z.unknown()),
});
type Outcome = z.infer<typeof outcomeSchema>;

/** 1 is accepted, and under way. */
const ACCEPTED = [0, 1];

const REFUSALS: Readonly<Record<number, string>> = {
  [-4001]: "it cannot be read",
  [-4002]: "it cannot be written",
  [-4003]: "the device has no such thing",
  [-4004]: "the device had an internal error",
  [-4005]: "the value is wrong",
  [-4006]: "the action's input is wrong",
};

function bindingsOf(spec: Spec): [Property, Binding][] {
  return (Object.entries(spec.miot.properties) as [Property, Binding][]).map(([property, binding]) => {
    if (property === "state") return [property, { ...binding, values: { on: true, off: false, ...binding.values } }];
    return [property, property === "speed" && spec.speeds ? { scale: [0, spec.speeds], ...binding } : binding];
  });
}

const addressOf = ({ siid, piid }: Binding) => ({ did: `${siid}-${piid}`, siid, piid });

export function readRequest(spec: Spec): MiioRequest {
  return { method: "get_properties", params: bindingsOf(spec).map(([, binding]) => addressOf(binding)) };
}

/** An action for a word of `state` that has one, then all the properties in one request. */
export function requestsFor(spec: Spec, writes: Values): MiioRequest[] {
  const action = spec.miot.actions[writes.state ?? ""];
  const bindings = new Map(bindingsOf(spec));
  const params = (Object.entries(writes) as [Property, Value][]).flatMap(([property, value]) => {
    const binding = property === "state" && action ? undefined : bindings.get(property);
    return binding ? { ...addressOf(binding), value: encode(property, value, binding) } : [];
  });
  return [
    ...(action ? [{ method: "action", params: { did: `call-${action.siid}-${action.aiid}`, ...action } }] : []),
    ...(params.length > 0 ? [{ method: "set_properties", params }] : []),
  ];
}

const outcomesIn = (result: unknown): Outcome[] => z.array(outcomeSchema).safeParse([result].flat()).data ?? [];

/** Undefined unless the device gave a code for each part of the request; then, what it refused. */
export function refusalsIn({ params }: MiioRequest, result: unknown): string[] | undefined {
  const outcomes = outcomesIn(result);
  const refusals = outcomes.filter(({ code }) => !ACCEPTED.includes(code));
  if (refusals.length === 0 && outcomes.length < [params].flat().length) return undefined;
  return refusals.map(
    ({ siid, piid, code }) =>
      `${piid ? `property ${siid}-${piid}` : "the action"}: ${REFUSALS[code] ?? "refused"} (${code})`,
  );
}

/** A property with an error code is not known, whatever value comes with it. */
export function readingsIn(spec: Spec, result: unknown): Values {
  const outcomes = outcomesIn(result);
  return Object.fromEntries(
    bindingsOf(spec).map(([property, binding]) => {
      const found = outcomes.find(
        ({ siid, piid, code }) => siid === binding.siid && piid === binding.piid && code === 0,
      );
      return [property, decode(found?.value, wordsOf(spec, property), binding)];
    }),
  );
}
