import { expect, test } from "vitest";
import { Link } from "./link.ts";

test("the link sends nothing that could write around the bridge", async () => {
  const link = new Link({ log: console });
  const codeOf = (sending) => sending.catch(({ code }) => code);
  const writing = [
    link.send("call_service", { domain: "lock", service: "unlock" }),
    link.send("execute_script"),
    link.send("conversation/process"),
    link.read("lock.unlock", "lock.front", {}),
  ];
  expect(await Promise.all(writing.map(codeOf))).toEqual(writing.map(() => "bad_call"));
  const passing = [link.send("bridle/call"), link.read("todo.get_items", "todo.shopping", {})];
  expect(await Promise.all(passing.map(codeOf))).toEqual(["offline", "offline"]);
});
