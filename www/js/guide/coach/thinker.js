// The coach's own worker, so that it never gets in the way of the computer player.

/** @typedef {{ rules: string, position: string | null }} Board */

export class Thinker {
  #computer;

  /** @param {import('../../host.js').Host} host */
  constructor(host) {
    this.#computer = new host.tools.Computer();
  }

  /**
   * @param {Board} board
   * @param {string} command
   * @returns {Promise<string | null>} `null` if it is no longer wanted
   */
  async ask({ rules, position }, command) {
    const answer = await this.#computer.ask([`rules ${rules}`, `position ${position}`, command], 'engine');
    if (answer?.startsWith('error')) throw new Error(answer);
    return answer;
  }

  /**
   * The best moves, each with its value as the protocol writes it.
   * @param {Board & { dice: string | null }} board
   * @param {{ lines: number, nodes: number, ms: number }} effort
   */
  async analyse(board, { lines, nodes, ms }) {
    const answer = await this.ask(
      board,
      `analyse lines=${lines} nodes=${nodes} ms=${ms}${board.dice ? ` dice=${board.dice}` : ''}`,
    );
    const read = (/** @type {string} */ line) => ({
      value: line.split(' ')[0],
      move: line.slice(line.indexOf(' ') + 1).split(',')[0],
    });
    return answer?.split(' | ')[0].split('; ').map(read);
  }

  cancel() {
    this.#computer.cancel();
  }

  close() {
    this.#computer.close();
  }
}
