import { json } from "node:stream/consumers";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { asker } from "../../../test/support/asking.ts";
import { LocalWeb, sendHtml, sendJson } from "../../../test/support/local-web.ts";
import { download, MAX_BYTES } from "./download.ts";
import { digestPage } from "./pages.ts";
import { INTERNET, isPublicAddress, publicAddressesOf } from "./public-address.ts";

const web = await LocalWeb.start([
  {
    title: "Varn Tower",
    text: "The Varn Tower is a lighthouse in Norway. It is 61 metres tall. It was designed by Ingrid Holm.\n\n== History ==\nThe tower was completed in 1894.",
  },
  { title: "Ingrid Holm", text: "Ingrid Holm was a Norwegian engineer. She was born in Bergen in 1850." },
  { title: "青岚山", text: "青岚山位于浙江省，海拔1520米。" },
  { title: "한빛대교", text: "한빛대교는 1998년에 완공되었다. 길이는 2,300미터이다." },
]);
const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();
beforeEach(() => {
  web.routes = {};
  web.requests.length = 0;
});
afterAll(() => web.stop());

describe.each([
  ["Wikipedia", web.wikipedia, "/w/api.php"],
  ["site.example", { searxngUrl: web.url, readWebPages: true }, "/search"],
])("facts from %s", (name, settings, path) => {
  const ask = asker(settings, web.network);

  test.each([
    ["How tall is the Varn Tower?", `According to ${name}: It is 61 metres tall.`],
    ["What is the Varn Tower?", "a lighthouse in Norway"],
    ["When was the Varn Tower built?", "1894"],
    ["Who designed the Varn Tower and where was she born?", "Bergen"],
    ["青岚山有多高", "1520米"],
    ["한빛대교는 언제 완공됐어?", "1998년"],
  ])("answers %s", async (question, answer) => {
    expect((await ask(question)).speech).toContain(answer);
  });

  test.each(["How much does the Varn Tower weigh?", "When did Ingrid Holm die?", "Who is Zed Quill?"])(
    "abstains on %s",
    async (question) => {
      expect((await ask(question)).code).toBe("no_support");
    },
  );

  test.each([
    ["an error status", (response) => sendJson(response, {}, 403), "403"],
    ["a page that is not JSON", (response) => sendHtml(response, "<p>Busy"), "expected form"],
    ["a dropped connection", (response) => response.destroy(), "did not answer"],
    ["a redirect", redirectTo("/article/0"), "302"],
  ])("reports %s as a failure", async (_, handler, cause) => {
    web.routes[path] = handler;
    const failure = { outcome: "failed", code: "source_failed", nextStep: expect.stringContaining(cause) };
    expect(await ask("How tall is the Varn Tower?")).toMatchObject(failure);
  });

  test("sends out only the subject, and nothing about the household", async () => {
    await ask("When is my dentist appointment?");
    await ask("Who invented the reading lamp?");
    expect(web.requests).toEqual([]);
    await ask("Please tell me how tall the Varn Tower is");
    expect([...web.requests[0].searchParams.values()]).toContain("tall varn tower");
  });
});

test.each([
  [undefined, ")", true],
  ["me@example.org", "; me@example.org)", false],
  ["é (x)\r\nHost: y", "; %c3%a9 %28x%29%0d%0aHost: y)", false],
])("Wikipedia alone is told the contact %j, and a refusal asks for one", async (wikipediaContact, ending, asks) => {
  const agents = [];
  const refuse = (response, { headers }) => agents.push(headers["user-agent"]) && response.writeHead(403).end();
  web.routes = { "/w/api.php": refuse, "/search": refuse };
  const { nextStep } = await asker({ ...web.wikipedia, wikipediaContact })("Who is Ingrid Holm?");
  await asker({ searxngUrl: web.url, wikipediaContact })("Who is Ingrid Holm?");
  expect(agents.map((agent) => agent.replace(/^Bridle\/[\d.]+ \(Home Assistant add-on/, ""))).toEqual([ending, ")"]);
  expect(nextStep.includes("wikipedia_contact")).toBe(asks);
});

test("Wikipedia's own errors are failures", async () => {
  web.routes["/w/api.php"] = (response) => sendJson(response, { error: { code: "ratelimited", info: "Slow down" } });
  expect((await asker(web.wikipedia)("Who is Ingrid Holm?")).nextStep).toContain("Slow down");
});

describe("SearXNG", () => {
  const ask = asker({ searxngUrl: `${web.url}/search` }, web.network);
  const replying = (reply) => {
    web.routes["/search"] = (response) => sendJson(response, { results: [], ...reply });
  };

  test("reads instant answers and infoboxes", async () => {
    replying({ answers: ["Lake Orn is 90 m deep."] });
    expect((await ask("How deep is Lake Orn?")).speech).toContain("90 m");
    replying({
      infoboxes: [{ infobox: "Orn", attributes: [{ label: "Population", value: "4,210" }, { label: "Map" }] }],
    });
    expect((await ask("What is the population of Orn?")).speech).toContain("4,210");
  });

  test("no results because its engines are down is a failure", async () => {
    replying({ unresponsive_engines: [["local", "timeout"]] });
    expect((await ask("How deep is Lake Orn?")).code).toBe("source_failed");
  });

  test("follows no link unless pages are on, and none that is not public", async () => {
    expect((await ask("When was the Varn Tower built?")).code).toBe("no_support");
    replying({ results: [{ url: `${web.url}/article/0`, title: "Varn Tower" }] });
    await asker({ searxngUrl: web.url, readWebPages: true }, INTERNET)("When was the Varn Tower built?");
    expect(web.requests.map(({ pathname }) => pathname)).toEqual(["/search", "/search"]);
  });
});

describe("pages", () => {
  const ask = asker({ readWebPages: true }, web.network);

  test.each(["Summarise URL.", "What is URL about?", "总结一下URL的内容", "URL 요약해 줘"])("%s", async (request) => {
    web.routes["/old"] = redirectTo("/post");
    web.routes["/post"] = (response) =>
      sendHtml(
        response,
        "<nav><p>Sign in to read more.</nav><main><p>Bees need water &amp; shade.<script>track()</script><p>Hives face south.</main><p>We use cookies here.",
      );
    expect((await ask(request.replace("URL", `${web.site}/old`))).speech).toMatch(
      /site\.example.* ?Bees need water & shade\. Hives face south\.$/,
    );
  });

  test("answers a question about a page", async () => {
    expect((await ask(`According to ${web.site}/article/0, how tall is the tower?`)).speech).toContain("61 metres");
  });

  test("summarises a long page in layers", async () => {
    const sentences = Array.from({ length: 900 }, (_, at) => `Hive ${at} was inspected in spring.`);
    web.routes["/long"] = (response) => sendHtml(response, `<p>${sentences.join("<p>")}`);
    const { read } = await digestPage({ url: `${web.site}/long`, language: "en" }, web.network);
    expect(read).toMatchObject({ layers: 3, sentences: { length: 3 } });
    expect(sentences).toEqual(expect.arrayContaining(read.sentences));
  });

  test("refuses a local address without connecting", async () => {
    expect((await asker({ readWebPages: true }, INTERNET)(`Summarise ${web.url}/article/0`)).code).toBe(
      "address_refused",
    );
    expect(web.requests).toEqual([]);
  });

  test("checks each redirect afresh", async () => {
    let checks = 0;
    web.routes["/out"] = redirectTo("/article/0");
    await expect(download(`${web.site}/out`, { ...web.network, allows: () => checks++ === 0 })).rejects.toThrow(
      "not a public address",
    );
    expect(web.requests).toHaveLength(1);
  });

  test.each([
    ["More than 5 redirects", redirectTo("/bad")],
    ["larger than 2 MiB", (response) => sendHtml(response, "a".repeat(MAX_BYTES + 1))],
    ["answered 404", (response) => response.writeHead(404).end()],
    ["holds no text", (response) => sendHtml(response, "<script>app()</script>")],
    ["not a page", (response) => response.writeHead(200, { "content-type": "image/png" }).end("png")],
  ])("fails with the cause: %s", async (cause, handler) => {
    web.routes["/bad"] = handler;
    expect(await ask(`Summarise ${web.site}/bad`)).toMatchObject({
      outcome: "failed",
      nextStep: expect.stringContaining(cause),
    });
  });

  test("gives up on a page that never ends", async () => {
    web.routes["/slow"] = (response) => response.write("<p>");
    await expect(download(`${web.site}/slow`, web.network, 50)).rejects.toThrow("No answer within");
  });
});

describe("the address check, which connects to nothing", () => {
  const LOCAL =
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.30.32.2 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255
    :: ::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1:: fc00::1 fe80::1 ff02::1`.split(/\s+/);
  const resolving = (...addresses) => ({ allows: isPublicAddress, resolve: async () => addresses });

  test("tells public addresses from the rest", () => {
    expect(LOCAL.filter(isPublicAddress)).toEqual([]);
    expect(["93.184.216.34", "2606:2800::1"].every(isPublicAddress)).toBe(true);
  });

  test.each([
    "http://2130706433",
    "http://0x7f.1",
    "http://[::ffff:7f00:1]",
    "http://supervisor",
    "http://nas.local.",
    "file:///notes",
    "http://a:b@site.example",
  ])("refuses %s", async (address) => {
    await expect(publicAddressesOf(new URL(address), resolving("93.184.216.34"))).rejects.toThrow();
  });

  test("refuses a name if any of its addresses is local", async () => {
    const url = new URL("https://site.example");
    await expect(publicAddressesOf(url, resolving("93.184.216.34"))).resolves.toEqual(["93.184.216.34"]);
    await expect(publicAddressesOf(url, resolving("93.184.216.34", "10.0.0.1"))).rejects.toThrow("not a public");
  });
});

describe("a rerank server", () => {
  const ask = asker({ ...web.wikipedia, rerankUrl: `${web.url}/v1` });

  test("chooses among the supported sentences", async () => {
    web.routes["/v1/rerank"] = async (response, request) => {
      const { documents } = await json(request);
      sendJson(response, {
        results: documents
          .map((text, index) => ({ index, relevance_score: Number(text.includes("designed")) }))
          .reverse(),
      });
    };
    expect((await ask("Who is Ingrid Holm?")).speech).toContain("It was designed by Ingrid Holm.");
  });

  test("leaves the lexical order when it fails", async () => {
    expect((await ask("Who is Ingrid Holm?")).speech).toContain("a Norwegian engineer");
    expect(web.requests.at(-1).pathname).toBe("/v1/rerank");
  });
});
