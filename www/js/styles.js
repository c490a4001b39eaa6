/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A strict policy blocks `<style>`, and Safari before 16.4 has nothing else.
 * @param {ShadowRoot | Document} root
 * @param {string} styles
 * @returns {() => void} takes them away again
 */
export function addStyles(root, styles) {
  if (!root.adoptedStyleSheets) {
    const style = ('head' in root ? root.head : root).appendChild(document.createElement('style'));
    style.textContent = styles;
    return () => style.remove();
  }
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet));
}
