import { execFileSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { expect } from "vitest";

export const WIDE = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

/** Only a failing test waits this long. Home Assistant's frontend needs half of it on a busy machine. */
const PATIENCE_MS = 60_000;

export function startChromium(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A page with a profile of its own. `troubles` gathers its uncaught errors, and all it asks of anything but loopback. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: WIDE, locale: "en-GB", serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const troubles: string[] = [];
  const isOutside = ({ protocol, hostname }: URL) => protocol.startsWith("http") && hostname !== "127.0.0.1";
  await context.route(isOutside, (route) => {
    troubles.push(`Asked for ${route.request().url()}`);
    return route.abort();
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => troubles.push(String(error)));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && troubles.push(message.text()));
  return { page, troubles };
}

export function eventually(read: () => Promise<unknown>) {
  return expect.poll(read, { timeout: PATIENCE_MS });
}

/** Waits until the element's text holds this. */
export function shows(element: Locator, text: string): Promise<void> {
  return eventually(() => element.textContent()).toContain(text);
}

/** For the code editor. With `fill`, Chromium would copy the old text's colours into styles that the page's CSP reports. */
export async function typeOver(editor: Locator, text: string): Promise<void> {
  await editor.press("ControlOrMeta+a");
  await editor.press("Backspace");
  await editor.page().keyboard.insertText(text);
}

export function overflowsSideways(page: Page): Promise<boolean> {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}
