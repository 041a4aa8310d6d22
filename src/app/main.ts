import { Command } from "commander";
import { description, version } from "../../package.json";

await new Command("bridle").description(description).version(version).parseAsync();
