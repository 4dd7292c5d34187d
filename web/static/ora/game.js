// Ora et Labora on the board.

import { forgetLayout } from "./layout.js";
import { forgetPlan } from "./plan.js";

export { panels } from "./plan.js";
export { setup } from "./setup.js";
export { table } from "./table.js";

export const puzzleSizes = [1, 3, 5];
export const keepsTries = true;

export function close() {
  forgetPlan();
  forgetLayout();
}
