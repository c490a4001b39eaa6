// Back leads from any screen to the first one, and in a kiosk nowhere.

/** @param {import('../host.js').Host} host */
export function followBackButton(host) {
  const isMarked = () => history.state?.lusoria === true;
  const mark = () => isMarked() || history.pushState({ lusoria: true }, '');
  let wasHome = host.player?.screen() === 'home';
  let isGoingBack = false;

  // Browsers pass over an entry that was made without a touch.
  addEventListener('pointerup', () => host.kiosk && mark());
  host.addEventListener('change', () => {
    const isHome = host.player?.screen() === 'home';
    if (host.kiosk || (wasHome && !isHome && !isGoingBack)) mark();
    else if (isHome && !wasHome && isMarked() && !isGoingBack) {
      isGoingBack = true;
      history.back();
    }
    wasHome = isHome;
  });
  let wasMarked = isMarked();
  host.addEventListener('change', () => (wasMarked = isMarked()));
  addEventListener('popstate', () => {
    // Opening a link comes through here too.
    const isByPlayer = wasMarked && !isMarked() && !isGoingBack && !location.hash;
    if (host.kiosk || (isGoingBack && !wasHome)) mark();
    else if (isByPlayer) host.player?.goHome();
    [isGoingBack, wasMarked] = [false, isMarked()];
  });
}
