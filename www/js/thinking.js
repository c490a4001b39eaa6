// Runs the engine in slices, in the worker or on the main thread.

/** @typedef {{ id: number, commands: string[] }} Request */
/** @typedef {{ id: number, answer: string }} Reply */

/**
 * Answers the latest request only, and looks for a newer one between slices.
 * @param {import('built:engine').Engine} engine
 * @param {(reply: Reply) => void} reply
 * @param {() => void} [fail] without it, a fault is thrown
 */
export function think(engine, reply, fail) {
  /** @type {number | undefined} */
  let current;
  // A message to oneself gives way to others as a timer does, without the timer's delay.
  const { port1, port2 } = new MessageChannel();

  /**
   * @param {number} id
   * @param {() => string | undefined} step gives `undefined` while the search goes on
   */
  function run(id, step) {
    try {
      const answer = step();
      if (answer === undefined) port2.postMessage(id);
      else reply({ id, answer });
    } catch (error) {
      if (!fail) throw error;
      fail();
    }
  }

  port1.onmessage = ({ data: id }) => id === current && run(id, () => engine.resume());
  return {
    /** @param {Request} request */
    postMessage({ id, commands }) {
      current = id;
      if (commands.length) run(id, () => commands.map((command) => engine.begin(command)).at(-1));
    },
    terminate() {
      port1.close();
      current = undefined;
    },
  };
}
