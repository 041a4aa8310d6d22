/** The build and the tests parse an imported YAML file ahead of time (scripts/yaml-module.js). */
declare module "*.yaml" {
  const data: unknown;
  export default data;
}
