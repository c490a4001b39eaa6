// Where other people can reach the game.

/** Whether only this computer can. @param {string} address */
export function isPrivate(address) {
  const { protocol, hostname } = new URL(address);
  return protocol === 'file:' || /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(hostname);
}

/**
 * The folder that holds the game, however its address was typed.
 * @param {string} text
 */
export function publicAddress(text) {
  const typed = text.trim();
  try {
    const { protocol, origin, pathname } = new URL(typed.includes('://') ? typed : `https://${typed}`);
    const folder = pathname.replace(/[^/]*\.(html|js)$/, '').replace(/\/*$/, '/');
    return /^https?:$/.test(protocol) && !/\s/.test(typed) ? origin + folder : undefined;
  } catch {
    return undefined;
  }
}
