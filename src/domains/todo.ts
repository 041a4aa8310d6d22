import { declareDomain } from "./declare.ts";

const FEATURE = { CREATE_TODO_ITEM: 1, DELETE_TODO_ITEM: 2, UPDATE_TODO_ITEM: 4 };

export const todo = declareDomain({
  id: "todo",
  kinds: ["list"],
  items: {
    add_item: {
      needs: FEATURE.CREATE_TODO_ITEM,
      service: "add_item",
      data: (item) => ({ item }),
      cumulative: true,
      undo: (item) => [{ type: "remove_item", item }],
    },
    complete_item: {
      needs: FEATURE.UPDATE_TODO_ITEM,
      service: "update_item",
      data: (item) => ({ item, status: "completed" }),
    },
    remove_item: {
      needs: FEATURE.DELETE_TODO_ITEM,
      service: "remove_item",
      data: (item) => ({ item }),
      // A list can hold the same item twice.
      cumulative: true,
      undo: (item) => [{ type: "add_item", item }],
    },
  },
});
