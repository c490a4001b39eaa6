// What the pictures of the docs have in common.

export const PICTURES = 'docs/guides/pictures';

/** Pixels of a picture for each pixel of the page that it shows. Text stays sharp, and files small. */
export const PICTURE_DENSITY = 1.5;
