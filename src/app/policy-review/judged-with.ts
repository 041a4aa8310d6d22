import type { Entity } from "../../core/home.ts";
import { entityOfMember, wholesOf } from "../../core/policy/subject.ts";
import type { Turn } from "../../core/turn.ts";

/** An entity, and all else whose rules can decide one of its actions. */
export function judgedWith(entity: Entity, turn: Turn): Entity[] {
  const held = [...(entity.members ?? []), ...(entity.does ?? []).map(({ target }) => target)];
  const direct = [entity, ...held.map((member) => entityOfMember(member, turn))];
  const moved = direct.flatMap((each) => [each, ...(each.sources ?? []).map((one) => entityOfMember(one, turn))]);
  return moved
    .flatMap((each) => [each, ...wholesOf(each, turn)])
    .flatMap((each) => [each, ...(each.formerIds ?? []).map((id) => ({ ...each, id }))]);
}
