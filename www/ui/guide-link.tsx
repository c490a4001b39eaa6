// A link to one of the site's guides. They are not stored for use with no network.

import { useEffect, useState } from 'preact/hooks';
import { useApp } from './app.ts';
import { Hint, Text } from './text.tsx';

type Reach = 'there' | 'missing' | 'offline';

/** `navigator.onLine` is also true on a school's network that leads nowhere, so the server is asked. */
async function reachOf(address: string): Promise<Reach> {
  if (!navigator.onLine) return 'offline';
  try {
    const { status } = await fetch(address, { method: 'HEAD', cache: 'no-store' });
    return status === 404 ? 'missing' : 'there';
  } catch {
    return 'offline';
  }
}

/** An installed game has no Back button, so the link must never lead to the browser's page of errors. */
function CheckedLink({ address, label }: { address: string; label: string }) {
  const { text } = useApp();
  const [reach, setReach] = useState<Reach>(navigator.onLine ? 'there' : 'offline');
  useEffect(() => {
    const check = () => void reachOf(address).then(setReach);
    const events = ['online', 'offline'];
    check();
    for (const name of events) addEventListener(name, check);
    return () => events.forEach((name) => removeEventListener(name, check));
  }, [address]);

  if (reach === 'missing') return null;
  if (reach === 'offline') return <Hint>{text('guide-offline')}</Hint>;
  return (
    <a class="guide-link" href={address} target="_blank" hreflang="en">
      <Text>{label}</Text>
    </a>
  );
}

export function GuideLink({ name, label }: { name: 'players' | 'rules' | 'teachers'; label: string }) {
  const { host } = useApp();
  if (!host.hasGuides) return null;
  return (
    <div class="outward beyond">
      <CheckedLink address={`guides/${name}.html`} label={label} />
    </div>
  );
}
