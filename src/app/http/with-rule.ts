import { isMap, isSeq, YAMLMap, YAMLSeq } from "yaml";
import { parseOwnerYaml } from "../../adapters/owner-yaml.ts";
import type { RuleChange } from "./policy-routes.ts";

/**
 * A valid policy file with a rule for one action of one device, and its comments and other rules as they were.
 * A rule that says nothing but that device and action is changed, since beside a new one the stricter would win.
 */
export function withRule(text: string, { entityId, action, decision }: RuleChange): string {
  // Every value stays text, as in the policy's own reader.
  const { document } = parseOwnerYaml(text, { schema: "failsafe" });
  if (!isMap(document.contents)) document.contents = new YAMLMap();
  const top = document.contents as YAMLMap;
  const listed = top.get(keyIn(top, "rules"));
  const rules = isSeq(listed) && listed.items.length > 0 ? listed : new YAMLSeq();
  top.set(keyIn(top, "rules"), rules);

  const same = rules.items.filter(isMap).filter((rule) => {
    const said = (key: string): string => String(rule.get(keyIn(rule, key))).toLowerCase();
    const narrows = rule.items.some(({ key }) => !/^(name|entity|action|decision)$/i.test(String(key)));
    return !narrows && said("entity") === entityId && said("action") === action;
  });
  for (const rule of same) rule.set(keyIn(rule, "decision"), decision);
  if (same.length === 0)
    rules.add(document.createNode({ name: `${entityId} ${action}`, entity: entityId, action, decision }));
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** The key as the file spells it. */
function keyIn(map: YAMLMap, name: string): string {
  return map.items.map(({ key }) => String(key)).find((key) => key.toLowerCase() === name) ?? name;
}
