import { type Action, intentId, type StoredCommand } from "../action.ts";
import { deviceOf } from "../home.ts";
import type { Turn } from "../turn.ts";

type Registry = Pick<Turn, "home" | "domains">;

/**
 * An action on an exposed device that has the capability, with its value in range. The private field keeps a literal or a
 * spread copy from compiling as one, and `Command.of` is the only way to get one.
 */
export class Command implements StoredCommand {
  readonly entityId: string;
  readonly action: Action;
  readonly bulk?: boolean;
  // biome-ignore lint/correctness/noUnusedPrivateClassMembers: it makes the type nominal
  readonly #checked = true;

  private constructor({ entityId, action, bulk }: StoredCommand) {
    this.entityId = entityId;
    this.action = action;
    this.bulk = bulk;
    Object.freeze(this);
  }

  /** Undefined unless the home, as it is now, can do what is wanted. */
  static of(wanted: StoredCommand, registry: Registry): Command | undefined {
    return isPossible(wanted, registry) ? new Command(wanted) : undefined;
  }

  /** The way back in for what a schedule, the dialogue or a trace has kept: all of it is checked again, or none returns. */
  static restore(stored: readonly StoredCommand[], registry: Registry): Command[] | undefined {
    const commands = stored.flatMap((each) => Command.of(each, registry) ?? []);
    return commands.length === stored.length ? commands : undefined;
  }
}

function isPossible({ entityId, action }: StoredCommand, { home, domains }: Registry): boolean {
  const entity = home.catalog.entity(entityId);
  if (action.type === "intent") return entity !== undefined || entityId === intentId(action.name);
  const domain = entity && domains.get(entity.domain);
  if (!entity || !domain) return false;
  const device = deviceOf(home, entity);
  if (!domain.call(action, device)) return false;
  if (action.type === "perform") {
    const reached = domain.tasks.get(action.task)?.reaches?.(action.values) ?? [];
    return (
      domain.capabilities(device).tasks?.includes(action.task) === true &&
      reached.every((id) => home.catalog.entity(id))
    );
  }
  if (action.type !== "set" && action.type !== "set_range") return true;
  const { quantities, range } = domain.capabilities(device);
  const scale = action.type === "set" ? quantities?.[action.quantity] : range;
  const values = action.type === "set" ? [action.value] : [action.low, action.high];
  return values.every((value) => Number.isFinite(value) && (!scale || (value >= scale.min && value <= scale.max)));
}
