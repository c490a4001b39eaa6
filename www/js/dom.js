// Builds what JavaScript shows. Text only ever becomes text nodes.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * `make('p.hint', { lang: 'la' }, text)`. An attribute that is a function is a listener, and one that
 * is `false` or missing is left out.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector a tag and its classes
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {T}
 */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const node = /** @type {T} */ (document.createElement(tag));
  if (classes.length) node.className = classes.join(' ');
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(node, ...children);
}

/**
 * Replaces what is in a node.
 * @template {Element} T
 * @param {T} node
 * @param {...(Child | Child[])} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter((child) => child != null && child !== false));
  return node;
}

/**
 * @param {Child | Child[]} label
 * @param {() => void} click
 * @param {string} [classes] each after a dot
 */
export const button = (label, click, classes = '') =>
  make(`button${classes}`, { type: 'button', part: 'button', click }, label);

/**
 * @param {[string, string][]} choices values and their names
 * @param {string} current
 * @param {(value: string) => void} choose
 * @returns {HTMLSelectElement}
 */
export function dropDown(choices, current, choose) {
  const options = choices.map(([value, name]) => make('option', { value, selected: value === current }, name));
  return make('select', { change: ({ target }) => choose(target.value) }, options);
}

/**
 * @param {string} name
 * @param {Node} control
 */
export const labelled = (name, control) => make('label.field', {}, make('span', {}, name), control);

/**
 * Like `make`, for drawings.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Child | Child[])} children
 */
export function shape(tag, attributes, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return fill(node, ...children);
}
