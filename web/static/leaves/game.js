// Under the Leaves on the board.

export { setup } from "./setup.js";
export { table } from "./table.js";

export const puzzleSizes = [1, 2, 3];
