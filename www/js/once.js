/**
 * Shares one attempt between all who ask for the same name, and makes another after a failure.
 * @template T
 * @param {(name: string) => Promise<T>} load
 * @returns {(name?: string) => Promise<T>}
 */
export function once(load) {
  /** @type {Map<string, Promise<T>>} */
  const attempts = new Map();
  return (name = '') => {
    const attempt = attempts.get(name) ?? load(name);
    if (!attempts.has(name)) attempt.catch(() => attempts.delete(name));
    attempts.set(name, attempt);
    return attempt;
  };
}
