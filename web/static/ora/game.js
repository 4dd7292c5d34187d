// Ora et Labora on the board.

export { panels } from "./plan.js";
export { setup } from "./setup.js";
export { table } from "./table.js";

export const puzzleSizes = [1, 3, 5];
export const keepsTries = true;
