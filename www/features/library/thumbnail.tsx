// A stored game's board. Drawing a page of them takes longer than reading the saves, so each waits until it is in view.

import type { Picture } from 'built:page';
import { useEffect, useRef, useState } from 'preact/hooks';
import { BoardPicture } from '../../ui/picture.tsx';

export function Thumbnail({ picture }: { picture: Picture }) {
  const standIn = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((changes) => {
      if (changes.some((change) => change.isIntersecting)) setSeen(true);
    });
    if (standIn.current) observer.observe(standIn.current);
    return () => observer.disconnect();
  }, []);
  return isSeen ? <BoardPicture picture={picture} /> : <div ref={standIn} class="picture" aria-hidden="true" />;
}
