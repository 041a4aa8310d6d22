import * as z from "zod/mini";
import { type Call, type Entity, fileUnder, type Member } from "../../core/home.ts";

/** What a home file says of an entity's reach, beside the `entity_id` attribute of a group or a scene. */
export const holdingsShape = {
  /** The switch behind an entity that is shown as something else. */
  source: z.nullish(z.string()),
  former_ids: z.nullish(z.array(z.string())),
  /** A script's configured calls, and those of the scripts that it runs. One with no service may do anything. */
  calls: z.nullish(
    z.array(
      z.object({
        service: z.nullish(z.string()),
        entity_ids: z.array(z.string()),
        values: z.nullish(z.record(z.string(), z.number())),
      }),
    ),
  ),
};

interface Listed extends z.infer<z.ZodMiniObject<typeof holdingsShape>> {
  readonly entity_id: string;
  readonly exposed?: boolean | null;
  readonly attributes?: Readonly<Record<string, unknown>> | null;
}

/** Adds to `describe` what each entity holds, calls, stands for and is part of, whether or not that is exposed. */
export function withHoldings<Item extends Listed>(
  items: readonly Item[],
  describe: (item: Item) => Entity,
): (item: Item) => Entity {
  const all = new Map(items.map((item) => [item.entity_id, item]));
  const heldBy = (id: string): string[] => {
    const ids = all.get(id)?.attributes?.entity_id;
    return Array.isArray(ids) ? ids.map(String) : [];
  };
  const leavesOf = (id: string): string[] => {
    // A set visits what is added to it meanwhile, and visits a cycle once.
    const reached = new Set(heldBy(id));
    for (const each of reached) for (const inner of heldBy(each)) reached.add(inner);
    return [...reached].filter((each) => heldBy(each).length === 0);
  };
  const movedBy = (id: string): string[] => (heldBy(id).length > 0 ? leavesOf(id) : [id]);

  const factsOf = (id: string): Member => {
    const item = all.get(id);
    if (!item) return { id };
    const { name, deviceClass, aliases, deviceName, areaId } = describe(item);
    // The catalog has the rest of an exposed one.
    const rest = item.exposed === false && { aliases, deviceName, areaId, formerIds: item.former_ids };
    return { id, name, ...present({ deviceClass, ...rest }) };
  };

  const wholes = new Map<string, Member[]>();
  for (const { entity_id: id, exposed, source } of items) {
    const parts = source ? movedBy(source) : exposed === false && !isScene(id) ? leavesOf(id) : [];
    const whole = parts.length > 0 && factsOf(id);
    if (whole) for (const part of parts) fileUnder(wholes, part, whole);
  }
  const tiesOf = (id: string): Partial<Member> => {
    const source = all.get(id)?.source;
    const sources = source && movedBy(source).map((each) => ({ ...factsOf(each), partOf: wholes.get(each) }));
    return present({ partOf: wholes.get(id), sources });
  };

  const members = new Map<string, Member>();
  const memberOf = (id: string): Member => {
    const member = members.get(id) ?? {
      ...factsOf(id),
      ...(all.get(id)?.exposed === false || !all.has(id) ? tiesOf(id) : {}),
    };
    members.set(id, member);
    return member;
  };
  const callsOf = ({ service, entity_ids, values }: NonNullable<Listed["calls"]>[number]): Call[] =>
    entity_ids.flatMap((id) => {
      const call = (each: string): Call => ({ target: memberOf(each), ...present({ service, values }) });
      // A scene does not show what it does to its members.
      return isScene(id)
        ? [call(id), ...leavesOf(id).map((each) => ({ target: memberOf(each) }))]
        : movedBy(id).map(call);
    });

  return (item) => {
    const id = item.entity_id;
    const extras = present({
      members: leavesOf(id).map(memberOf),
      does: item.calls?.flatMap(callsOf),
      formerIds: item.former_ids,
      ...tiesOf(id),
    });
    return Object.assign(describe(item), extras);
  };
}

function isScene(id: string): boolean {
  return id.startsWith("scene.");
}

/** Without what is absent or empty, which in a large home would take more memory than the rest. */
function present<Parts extends object>(parts: Parts): { [Key in keyof Parts]?: Exclude<Parts[Key], null | ""> } {
  const isPresent = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : !!value);
  return Object.fromEntries(Object.entries(parts).filter(([, value]) => isPresent(value))) as never;
}
