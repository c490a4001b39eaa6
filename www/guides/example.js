// A page on a disk may load no modules. There, the live example shows the single file in a frame.

import exhibit from './fort.json';

const game = document.querySelector('lusoria-game');

if (game && location.protocol === 'file:') {
  // Nor may it read the exhibit's file.
  const { games, ui, texts } = exhibit;
  const settings = new URLSearchParams({ rules: games[0].rules, ui, heading: texts.en.heading });
  const frame = document.createElement('iframe');
  frame.title = 'Tabula Lusoria';
  frame.src = `../lusoria.html?${settings}`;
  game.replaceWith(frame);
  document.getElementById('from-disk')?.removeAttribute('hidden');
}
