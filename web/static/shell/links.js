// Addresses within the page. main.js says which screen each one opens.

/** @param {(string | number)[]} parts */
export function link(...parts) {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

/** @param {(string | number)[]} parts */
export function go(...parts) {
  location.hash = link(...parts);
}

/**
 * As `go`, from a screen that the browser's Back should skip.
 * @param {(string | number)[]} parts
 */
export function moveOn(...parts) {
  location.replace(link(...parts));
}
