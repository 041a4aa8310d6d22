import { LitElement } from "lit";

/** An element without a shadow root, so that one stylesheet serves the panel and labels can point anywhere. */
export class View extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A form's `submit` listener that is given the form's fields, and leaves the page where it is. */
export function onSubmit(act: (fields: Record<string, string>, form: HTMLFormElement) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    act(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
  };
}

/** An `input` or `change` listener that is given the control's value. */
export function onValue<Value extends string>(act: (value: Value) => void): (event: Event) => void {
  return (event) => act((event.target as HTMLInputElement).value as Value);
}

/** Waits for a pause in typing. A task that is run again meanwhile stops here. */
export async function pause(signal: AbortSignal, ms = 250): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, ms));
  signal.throwIfAborted();
}
