// The diagrams of docs/guides/rules.md. Each is taken by a step that asserts the rule that it shows.

import { Diagram } from '../support/diagrams.js';
import { expect, test } from '../support/game.js';
import { TABLET, picture } from '../support/pictures.js';

const SMALL = 'latrunculi board=6x6';
const NOTHING_CAPTURED = { captures: [], result: 'none' };

/** Each leaves room for the status line under the board. */
const SQUARE_BOARD = { width: 300, height: 372 };
const RACE_BOARD = { width: 620, height: 490 };

test.use({ ...TABLET, reducedMotion: 'reduce' });

/** Light plays the move, and the diagram shows that these pieces are still there. */
async function showSafeAfter(diagram, move, ...safe) {
  expect(await diagram.play(move)).toEqual(NOTHING_CAPTURED);
  await diagram.arrow(...move.split('-'));
  await diagram.showSafe(...safe);
}

/** The diagram shows light's move before it is made, with the board's own preview. */
async function showCapture(diagram, from, to, victims) {
  await diagram.pickUp(from);
  await expect(diagram.game.cell(to)).toHaveAccessibleName(new RegExp(`can move here and take ${victims}$`));
  await diagram.arrow(from, to);
}

/** Draws an arrow along each row of the road. Gives the rows' directions, from the top of the board down. */
async function showRoad(diagram, rowCount) {
  const rows = [];
  for (let row = 0; row < rowCount; row++) {
    const ends = [12 * row + 1, 12 * row + 12].map(String);
    const [first, last] = await diagram.boxes(ends);
    rows.push({ top: first.y, way: `${ends[0]} ${last.x > first.x ? 'rightwards' : 'leftwards'}` });
    await diagram.arrow(...ends);
  }
  return rows.toSorted((one, other) => one.top - other.top).map(({ way }) => way);
}

test('a short game is chosen in New game', async ({ game }) => {
  await game.open();
  await game.page.getByRole('button', { name: 'More ways to play' }).first().click();
  await game.showMoreChoices();
  await game.dialog.getByRole('radio', { name: /^Quick/ }).check();
  await picture(game.dialog.locator('.presets'), 'rules-ways-to-play');
  await game.button('Start').click();
  await expect.poll(async () => (await game.state())?.rules).toBe('latrunculi limit=40 at-limit=ground goal=6');
});

test.describe('Latrunculi', () => {
  test.use({ viewport: SQUARE_BOARD });

  test('the start, a turn and the end', async ({ game }) => {
    const diagram = await Diagram.open(game);

    await test.step('the armies fill two rows each', async () => {
      await diagram.setUp('latrunculi');
      const { position } = await game.state();
      expect(position).toBe('xxxxxxxx/xxxxxxxx/......../......../......../......../oooooooo/oooooooo light 0');
      await diagram.take('armies');
    });

    await test.step('a soldier slides, but neither jumps nor goes slantwise', async () => {
      await diagram.setUp(SMALL, '....../....../....../..o.x./....../...... light 0');
      await diagram.pickUp('c3');
      expect(await diagram.targets()).toEqual(['c6', 'c5', 'c4', 'a3', 'b3', 'd3', 'c2', 'c1']);
      await diagram.forbid('f3', 'd4');
      await diagram.take('slide');
    });

    await test.step('an enemy between two soldiers is captured', async () => {
      await diagram.setUp(SMALL, '.....x/....../.ox.../....../....../...o.. light 0');
      await showCapture(diagram, 'd1', 'd4', 'c4');
      await diagram.take('trap');
      expect(await diagram.play('d1-d4')).toEqual({ captures: ['c4'], result: 'none' });
    });

    await test.step('a side with no move loses', async () => {
      await diagram.setUp(SMALL, 'xxo.../o...../....../....../.o..../...... light 0');
      expect(await diagram.play('b2-b5')).toEqual({ captures: [], result: 'light blockade' });
      await diagram.arrow('b2', 'b5');
      await diagram.take('no-move');
    });

    await test.step('in a short game, pieces past the middle decide between equal armies', async () => {
      await diagram.setUp(`${SMALL} limit=30 at-limit=ground`, 'x..x.x/.o..xx/.o.o../....x./o...../o.o... light 29');
      await expect(game.element.locator('.grip')).toHaveCount(6);
      await diagram.take('middle');
      expect(await diagram.play('a2-b2')).toEqual({ captures: [], result: 'light ground' });
    });
  });

  test('the arguments', async ({ game }) => {
    const diagram = await Diagram.open(game);

    await test.step('between two enemies is safe, until one of them arrives anew', async () => {
      await diagram.setUp(SMALL, '.....x/....../.x.x../....../....../..o..o light 0');
      await showSafeAfter(diagram, 'c1-c4', 'c4');
      await diagram.take('between');
      for (const move of ['f6-f5', 'f1-f2', 'd4-e4', 'f2-f1'])
        expect(await diagram.play(move)).toEqual(NOTHING_CAPTURED);
      expect(await diagram.play('e4-d4')).toEqual({ captures: ['c4'], result: 'none' });
    });

    await test.step('one move closes two traps', async () => {
      await diagram.setUp(SMALL, '...o.x/...x../.ox.../....../....../...o.. light 0');
      await showCapture(diagram, 'd1', 'd4', 'c4 and d5');
      await diagram.take('two-at-once');
      expect(await diagram.play('d1-d4')).toEqual({ captures: ['c4', 'd5'], result: 'none' });
    });

    await test.step('two in a line are safe', async () => {
      await diagram.setUp(SMALL, '....../....../.oxx../....../....../....o. light 0');
      await showSafeAfter(diagram, 'e1-e4', 'c4', 'd4');
      await diagram.take('line');
    });

    await test.step('no trap lies slantwise', async () => {
      await diagram.setUp(SMALL, '....../.o..../..x.../....../....../...o.. light 0');
      await showSafeAfter(diagram, 'd1-d3', 'c4');
      await diagram.take('slantwise');
    });

    await test.step('the edge does not help', async () => {
      await diagram.setUp(SMALL, '....../....../x...o./....../....../...... light 0');
      await showSafeAfter(diagram, 'e4-b4', 'a4');
      await diagram.take('edge');
    });

    await test.step('a trap can lie along the edge', async () => {
      await diagram.setUp(SMALL, '.....x/o...../x...../...o../....../...... light 0');
      await showCapture(diagram, 'd3', 'a3', 'a4');
      await diagram.take('along-the-edge');
      expect(await diagram.play('d3-a3')).toEqual({ captures: ['a4'], result: 'none' });
    });

    await test.step('a corner is safe', async () => {
      await diagram.setUp(SMALL, 'xo..../....../....../....x./o...../...... light 0');
      await showSafeAfter(diagram, 'a2-a5', 'a6');
      await diagram.take('corner');
    });
  });

  test('the dux', async ({ game }) => {
    const diagram = await Diagram.open(game);
    const rules = `${SMALL} dux=on`;

    await test.step('four enemies capture it', async () => {
      await diagram.setUp(rules, '.....x/..o.../.oXo../....../....../..o..O light 0');
      await showCapture(diagram, 'c1', 'c3', 'c4');
      await diagram.take('dux');
      expect(await diagram.play('c1-c3')).toEqual({ captures: ['c4'], result: 'light dux' });
    });

    await test.step('on the edge, three are enough', async () => {
      await diagram.setUp(rules, '.oXo../....../.....x/....../..o.../.....O light 0');
      await showCapture(diagram, 'c2', 'c5', 'c6');
      await diagram.take('dux-edge');
      expect(await diagram.play('c2-c5')).toEqual({ captures: ['c6'], result: 'light dux' });
    });

    await test.step('a friend beside it keeps it safe', async () => {
      await diagram.setUp(rules, '....../..x.../.oXo../....../....../..o..O light 0');
      await showSafeAfter(diagram, 'c1-c3', 'c4');
      await diagram.take('dux-friend');
    });
  });

  test('the scholars', async ({ game }) => {
    const diagram = await Diagram.open(game);

    await test.step('Piso captures in a corner', async () => {
      await diagram.setUp('piso board=6x6', 'xo..../....../o...../....x./....x./.o.... light 0');
      await showCapture(diagram, 'a4', 'a5', 'a6');
      await diagram.take('piso-corner');
      expect(await diagram.play('a4-a5')).toEqual({ captures: ['a6'], result: 'none' });
    });

    await test.step('Seneca leaps over friends, and may turn', async () => {
      await diagram.setUp('seneca board=6x6', '....xx/....../....../...o../.oo.../...... light 0');
      await diagram.pickUp('b2');
      expect(await diagram.targets()).toEqual(['d4', 'b3', 'a2', 'd2', 'b1']);
      await diagram.arrow('b2', 'd2', 'd4');
      await diagram.take('seneca-leap');
    });

    await test.step('Seneca frees a prisoner whose guard is trapped', async () => {
      await diagram.setUp('seneca board=6x6', '.....x/...o../....../.xox../...o../...... light 0 held=c3');
      await diagram.pickUp('d5');
      await diagram.arrow('d5', 'd4');
      await diagram.take('seneca-prisoner');
      await diagram.play('d5-d4');
      expect((await game.state()).position).toMatch(/ held=d3( |$)/);
    });

    await test.step('Bell’s dux leaps an enemy, and captures only where it lands', async () => {
      await diagram.setUp('bell board=6x6', '..X.../....../....../Ox.xo./....../...... light 0');
      await showCapture(diagram, 'a3', 'c3', 'd3');
      await diagram.take('bell-leap');
      await expect(diagram.play('a3-c3')).rejects.toThrow(/again/);
      expect(await diagram.play('a3-c3 c3-c2')).toEqual({ captures: ['d3'], result: 'none' });
    });

    await test.step('Kowalski’s dux is shut in by its own friends too', async () => {
      await diagram.setUp('kowalski board=6x6', '..x.../.xXx../....../....../....../..o.Oo light 0');
      expect(await diagram.play('c1-c4')).toEqual({ captures: [], result: 'light dux' });
      await diagram.arrow('c1', 'c4');
      await diagram.take('kowalski-dux');
    });
  });
});

test.describe('Scripta', () => {
  test.use({ viewport: RACE_BOARD });

  test('the roads', async ({ game }) => {
    const diagram = await Diagram.open(game, { rolling: 'tap' });

    await diagram.setUp('scripta', '1:15 1:15 light');
    expect(await showRoad(diagram, 3)).toEqual(['1 rightwards', '13 leftwards', '25 rightwards']);
    await diagram.take('road');

    await diagram.setUp('ostia', 'wait:15 wait:15 light');
    expect(await showRoad(diagram, 3)).toEqual(['13 leftwards', '1 rightwards', '25 rightwards']);
    await diagram.take('ostia');

    await diagram.setUp('tabula', 'wait:15 wait:15 light');
    expect(await showRoad(diagram, 2)).toEqual(['1 leftwards', '13 rightwards']);
    await diagram.take('tabula');
  });

  test('a turn', async ({ game }) => {
    const diagram = await Diagram.open(game);

    await test.step('one piece may use any of the dice', async () => {
      await diagram.setUp('scripta pieces=2', '2:1,16:1 22:1,27:1 light');
      await diagram.pickUp('2');
      expect(await diagram.targets()).toEqual(['3', '5', '6', '8', '9', '11', '12']);
      await diagram.take('dice');
    });

    await test.step('a lone piece is sent back', async () => {
      await diagram.setUp('scripta pieces=2', '3:1,16:1 6:1,27:1 light');
      await showCapture(diagram, '3', '6', 'point 6');
      await diagram.take('hit');
      await diagram.play('631 3:3-6 6:16-22 1:22-23');
      expect((await game.state()).position).toBe('6:1,23:1 bar:1,27:1 dark');
    });

    await test.step('a block cannot be landed on or passed', async () => {
      await diagram.setUp('scripta pieces=2', '3:1,16:1 8:2 light');
      await diagram.pickUp('3');
      expect(await diagram.targets()).toEqual(['4', '6', '7']);
      await diagram.forbid('9');
      await diagram.take('block');
    });

    await test.step('a piece that was sent back comes in first, on point 1', async () => {
      await diagram.setUp('scripta pieces=2', 'bar:1,16:1 22:1,27:1 light');
      await diagram.pickUp('light-bar');
      await expect(game.element.locator('.grip')).toHaveCount(1);
      expect(await diagram.targets()).toEqual(['1', '2', '4', '5', '7', '8', '10']);
      await diagram.arrow('light-bar', '1');
      await diagram.take('sent-back');
      await expect(diagram.play('631 6:16-22 3:bar-1 1:1-2')).rejects.toThrow(/bar/);
    });

    await test.step('a waiting piece comes in on the point of its die', async () => {
      await diagram.setUp('scripta entry=spread pieces=3', 'wait:3 wait:3 light');
      await diagram.pickUp('light-wait');
      await diagram.take('coming-in');
      await diagram.play('631 6:wait-6 3:wait-3 1:wait-1');
      expect((await game.state()).position).toBe('1:1,3:1,6:1 wait:3 dark');
    });

    await test.step('every die must be played if any way allows it', async () => {
      await diagram.setUp('scripta pieces=4', '3:1,16:3 10:2,21:2 light');
      await diagram.pickUp('3');
      expect(await diagram.targets()).toEqual(['9']);
      await diagram.forbid('4', '6');
      await diagram.take('every-die');
      await expect(diagram.play('631 3:3-6 1:6-7')).rejects.toThrow(/the 6 can be played/);
    });
  });

  test('taking pieces off', async ({ game }) => {
    const diagram = await Diagram.open(game);

    await test.step('each die must take off the piece on its own point', async () => {
      await diagram.setUp('scripta pieces=4', '31:1,32:1,34:1,36:1 15:2,22:2 light');
      expect(await game.call('legalMoves')).toEqual(['631 6:31-off 3:34-off 1:36-off']);
      for (const point of ['31', '34', '36']) await diagram.arrow(point, 'light-off');
      await diagram.take('taking-off');
    });

    await test.step('a die that is too big takes off the piece furthest back', async () => {
      await diagram.setUp('scripta pieces=4', '33:1,35:3 15:2,22:2 light');
      await diagram.arrow('33', 'light-off');
      await diagram.take('large-die');
      await expect(diagram.play('631 6:35-off 3:33-36 1:36-off')).rejects.toThrow(/33/);
      await diagram.play('631 6:33-off 3:35-off 1:35-36');
      expect((await game.state()).position).toBe('35:1,36:1,off:2 15:2,22:2 dark');
    });
  });
});
