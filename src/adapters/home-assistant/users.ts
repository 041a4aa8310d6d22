import * as z from "zod/mini";
import type { Link } from "./link.ts";

/** How long a demoted administrator keeps the panel. */
const FRESH_MS = 5000;

const userList = z.array(
  z.object({
    id: z.string(),
    name: z.nullable(z.string()),
    is_owner: z.boolean(),
    is_active: z.boolean(),
    group_ids: z.array(z.string()),
  }),
);

export class Users {
  readonly #link: Pick<Link, "send">;
  #cached: { readonly at: number; readonly users: z.infer<typeof userList> } | undefined;

  constructor(link: Pick<Link, "send">) {
    this.#link = link;
  }

  /** Rejects while Home Assistant cannot be asked. */
  async isAdmin(userId: string): Promise<boolean> {
    const user = (await this.#list()).find(({ id }) => id === userId);
    return Boolean(user?.is_active && (user.is_owner || user.group_ids.includes("system-admin")));
  }

  async names(): Promise<Map<string, string | null>> {
    return new Map((await this.#list()).map(({ id, name }) => [id, name]));
  }

  async #list(): Promise<z.infer<typeof userList>> {
    if (!this.#cached || performance.now() - this.#cached.at > FRESH_MS) {
      this.#cached = { users: userList.parse(await this.#link.send("config/auth/list")), at: performance.now() };
    }
    return this.#cached.users;
  }
}
