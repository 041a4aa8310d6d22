import { html, render } from "lit";
import { t } from "../language.ts";

/** Asks before something that cannot be undone. Escape, like Cancel, says no. */
export function askFirst(question: string, verb: string): Promise<boolean> {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = question;
  render(
    html`<form method="dialog" class="stack">
      <p>${question}</p>
      <div class="row end">
        <button class="plain" autofocus>${t.cancel}</button>
        <button class="danger" value="yes">${verb}</button>
      </div>
    </form>`,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
