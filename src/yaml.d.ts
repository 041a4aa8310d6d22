/** The build and the tests parse an imported YAML file ahead of time (scripts/yaml-module.js). */
declare module "*.yaml" {
  const data: unknown;
  export default data;
}

/** A loader for each folder of src/languages, by its code (scripts/language-modules.js). */
declare module "bridle:languages" {
  const loaders: Readonly<Record<string, { about: unknown; load(): Promise<{ data: unknown; hooks: unknown }> }>>;
  export default loaders;
  export const meanings: Readonly<Record<string, () => Promise<unknown>>>;
}

/** By language: its name, its name if the panel has words for it, and the card's words (scripts/panel-words.js). */
declare module "bridle:words" {
  export const names: Readonly<Record<string, string>>;
  export const panels: Readonly<Record<string, string>>;
  export const cards: Readonly<Record<string, unknown>>;
}
