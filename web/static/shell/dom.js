// Views are plain descriptions of elements. One function brings the page in line with them,
// and leaves alone what has not changed, so that focus and scrolling stay where they are.

/** @import { Child, Props, VNode } from "../types.js" */

const SVG = "http://www.w3.org/2000/svg";
/** @type {VNode} */
const BLANK = { tag: "", props: {}, children: [] };
/** @type {WeakMap<Node, VNode>} What each element was last drawn from. */
const drawnFrom = new WeakMap();
let draw = () => {};
let isDue = false;

/**
 * An element: `h("p.note", { id: "a" }, "Text")`. Strings are always text.
 * Beside attributes and `on…` handlers, props may have a `key`, which makes the element anew when
 * it changes, and `markup`, which is only for the server's drawings.
 * @param {string} selector a tag, and any classes
 * @param {(Props | Child)[]} rest
 * @returns {VNode}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const first = rest[0];
  const hasProps = first && typeof first === "object" && !Array.isArray(first) && !("tag" in first);
  const props = /** @type {Props} */ (hasProps ? rest.shift() : {});
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children: flat(rest) };
}

/** @type {(root: Element, view: () => Child) => void} */
export function mount(root, view) {
  draw = () => {
    isDue = false;
    patchChildren(root, flat([view()]));
    for (const dialog of root.querySelectorAll("dialog")) if (!dialog.open) dialog.showModal();
  };
}

/** Call this after a change of state. A handler's own changes are drawn without it. */
export function redraw() {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

/**
 * What is absent keeps its place as empty text, so that its neighbours are not made anew.
 * @type {(children: unknown[]) => (VNode | string)[]}
 */
function flat(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flat(child);
    if (child && typeof child === "object") return [/** @type {VNode} */ (child)];
    return [child || child === 0 ? String(child) : ""];
  });
}

/** @type {(parent: Element, wanted: (VNode | string)[]) => void} */
function patchChildren(parent, wanted) {
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, child) ? old : made(parent, child);
    if (typeof child !== "string") patch(/** @type {Element} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (!old) parent.append(node);
    else if (old !== node) discard(old, node);
  });
  while (parent.lastChild && parent.childNodes.length > wanted.length) discard(parent.lastChild);
}

/** @type {(node: ChildNode, ...successor: Node[]) => void} */
function discard(node, ...successor) {
  if (node instanceof HTMLDialogElement) node.close(); // This gives the focus back.
  node.replaceWith(...successor);
}

/** @type {(node: Node, child: VNode | string) => boolean} */
function fits(node, child) {
  if (typeof child === "string") return node.nodeType === Node.TEXT_NODE;
  const was = drawnFrom.get(node);
  return was?.tag === child.tag && was.props.key === child.props.key;
}

/** @type {(parent: Element, child: VNode | string) => ChildNode} */
function made(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @type {(element: Element, node: VNode) => void} */
function patch(element, node) {
  const was = (drawnFrom.get(element) ?? BLANK).props;
  drawnFrom.set(element, node);
  if (!("markup" in node.props)) patchChildren(element, node.children);
  for (const name of Object.keys({ ...was, ...node.props })) {
    const value = node.props[name];
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (value === was[name] || name === "key") continue;
    else if (name === "markup") element.innerHTML = value ?? "";
    else if (name === "value") Object.assign(element, { value: value ?? "" });
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value == null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
}

/** @param {Event} event */
function handle(event) {
  drawnFrom.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
  redraw();
}
