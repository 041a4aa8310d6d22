import { join } from "node:path";
import { lastGoodShape, POLICY_FILE, PolicySource } from "../adapters/policy/policy-source.ts";
import type { Check, Log, Store } from "../adapters/ports.ts";
import { openFileStore } from "../adapters/storage/durable-file.ts";
import { createStore } from "../adapters/storage/store.ts";
import { lessonsShape, SCHEDULES_VERSION, schedulesShape } from "../adapters/storage/stored-shapes.ts";
import type { Catalog } from "../core/home.ts";
import type { Lesson } from "../core/memory.ts";
import type { Schedule } from "../core/scheduling/schedule.ts";

/** What a household has told Bridle: its policy, its lessons and its schedules. */
export interface Household {
  readonly policy: PolicySource;
  readonly lessons: Store<readonly Lesson[]>;
  readonly schedules: Store<readonly Schedule[]>;
  checks(catalog: Catalog): Check[];
  close(): Promise<void>;
}

export interface HouseholdSettings {
  readonly dataDir: string;
  readonly configDir: string;
  readonly log?: Log;
  /** Tells the owner of a broken policy, or of a stored file that was set aside. */
  readonly notify?: (message: string) => void;
}

export async function openHousehold({ dataDir, configDir, log, notify }: HouseholdSettings): Promise<Household> {
  const lessons = await openFileStore(join(dataDir, "lessons.json"), lessonsShape, [], log);
  const schedules = await openFileStore(join(dataDir, "schedules.json"), schedulesShape, [], log, SCHEDULES_VERSION);
  const lastGood = await openFileStore(join(dataDir, "last-good-policy.json"), lastGoodShape, {}, log);
  const policy = await PolicySource.open({ path: join(configDir, POLICY_FILE), lastGood, log, onFault: notify });
  const troubles = (): Check[] =>
    [lessons, schedules, lastGood].map((store) => store.check()).filter(({ status }) => status !== "ok");
  for (const { detail } of troubles()) notify?.(detail);
  const inOrder: Check = { id: "storage", status: "ok", detail: "Lessons and schedules are stored" };
  return {
    policy,
    lessons,
    schedules,
    checks: (catalog) => [policy.check(catalog), ...(troubles().length > 0 ? troubles() : [inOrder])],
    close: () => policy.close(),
  };
}

export function householdInMemory(): Household {
  const policy = new PolicySource();
  return {
    policy,
    lessons: createStore<readonly Lesson[]>([]),
    schedules: createStore<readonly Schedule[]>([]),
    checks: (catalog) => [policy.check(catalog)],
    close: () => policy.close(),
  };
}
