// An exhibit's name, which its files and their addresses carry. It keeps two exhibits in one folder apart.

export const USUAL_NAME = 'exhibit';
export const LONGEST_NAME = 40;

/** The game's folder has files of these names, which an exhibit must not replace. */
const TAKEN = /^(index|embed|lusoria|lusoria-builder|manifest|manifest-here)$/;

/** What was typed, without the capitals, accents and signs that servers and systems treat differently. */
export function fileStem(typed = ''): string {
  const withoutExtension = typed.replace(/\.(json|html?)$/i, '');
  const withoutAccents = withoutExtension.normalize('NFD').replace(/\p{M}/gu, '');
  const words = withoutAccents.match(/[\p{L}\p{N}_]+/gu) ?? [USUAL_NAME];
  const stem = words.join('-').toLowerCase();
  return TAKEN.test(stem) ? `${stem}-${USUAL_NAME}` : stem;
}

/** The name of a file that is opened, without the number that a browser gives a second download. */
export const nameOfFile = (fileName: string): string => fileStem(fileName.replace(/ ?\(\d+\)(?=\.\w+$)/, ''));
