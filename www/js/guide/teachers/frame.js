import { button } from '../../dom.js';
import { page } from '../widgets.js';

/**
 * A page of the teacher's kit, with the way back.
 * @param {import('../index.js').Guide} guide
 * @param {Parameters<typeof page>} content
 */
export function teacherPage(guide, ...content) {
  const node = page(...content);
  node.prepend(button(`‹ ${guide.text('home-teachers')}`, () => guide.open('teachers'), '.quiet.back'));
  return node;
}
