/** The build and the tests parse an imported YAML file ahead of time (scripts/yaml-module.js). */
declare module "*.yaml" {
  const data: unknown;
  export default data;
}

/** A loader for each folder of src/languages, by its code (scripts/language-modules.js). */
declare module "bridle:languages" {
  const loaders: Readonly<Record<string, { about: unknown; load(): Promise<{ data: unknown; hooks: unknown }> }>>;
  export default loaders;
}
