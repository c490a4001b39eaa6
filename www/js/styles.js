/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A strict policy blocks `<style>`, and Safari before 16.4 has nothing else.
 * @param {ShadowRoot} root
 * @param {string} styles
 */
export function addStyles(root, styles) {
  if (!root.adoptedStyleSheets) {
    root.appendChild(document.createElement('style')).textContent = styles;
    return;
  }
  const sheet = sheets.get(styles) ?? new CSSStyleSheet();
  if (!sheets.has(styles)) sheet.replaceSync(styles);
  sheets.set(styles, sheet);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
