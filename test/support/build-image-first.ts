import { addOnImage } from "./addon.ts";

/** Files that run at once would otherwise build the add-on's image in the same folder. */
export function setup(): void {
  addOnImage();
}
