import type { Profile } from "./moment.ts";

/** The variables that the panel's styles take from a Home Assistant theme. theme.css has its own values for them. */
const THEME_VARIABLES = [
  "--primary-color",
  "--primary-text-color",
  "--secondary-text-color",
  "--primary-background-color",
  "--secondary-background-color",
  "--card-background-color",
  "--divider-color",
  "--success-color",
  "--warning-color",
  "--error-color",
  "--info-color",
  "--ha-card-border-radius",
];

/** Home Assistant's frontend. Its calls are made as the user who is signed in. */
export interface Hass extends Profile {
  readonly language: string;
  readonly themes: { readonly darkMode: boolean };
  callWS<Result>(message: object): Promise<Result>;
  callApi<Result>(method: "POST", path: string, body: object): Promise<Result>;
}

interface Frontend extends Element {
  readonly hass?: Hass;
}

/** Ingress frames the panel on Home Assistant's own origin. `frameElement` is null anywhere else. */
const outerPage = window.frameElement?.ownerDocument.documentElement;
const frontend = outerPage?.querySelector<Frontend>("home-assistant");

export const insideHomeAssistant = Boolean(frontend);

export function hass(): Hass | undefined {
  return frontend?.hass;
}

/** Takes on Home Assistant's theme, or else the browser's, and reports its language: now and at each change. */
export function followSurroundings(onLanguage: (tag: string) => void): void {
  const root = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const adopt = (): void => {
    root.classList.toggle("dark", frontend?.hass?.themes.darkMode ?? prefersDark.matches);
    const theme = frontend && getComputedStyle(frontend);
    for (const name of THEME_VARIABLES) root.style.setProperty(name, theme?.getPropertyValue(name) ?? "");
    onLanguage(frontend?.hass?.language ?? navigator.language);
  };
  prefersDark.addEventListener("change", adopt);
  if (outerPage) new MutationObserver(adopt).observe(outerPage, { attributeFilter: ["style", "lang"] });
  adopt();
}
