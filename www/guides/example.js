// A page on a disk may load no modules. There, the live example shows the single file in a frame.

const game = document.querySelector('lusoria-game');

if (game && location.protocol === 'file:') {
  const settings = new URLSearchParams([...game.attributes].map(({ name, value }) => [name, value]));
  const frame = document.createElement('iframe');
  frame.title = 'Tabula Lusoria';
  frame.src = `../lusoria.html?${settings}`;
  game.replaceWith(frame);
  document.getElementById('from-disk')?.removeAttribute('hidden');
}
