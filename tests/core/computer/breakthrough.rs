//! Level 6 with the upper hand.

use lusoria::ai::latrunculi::{Weights, search};
use lusoria::ai::{self, Level, Request, Search, Style};

use super::tactics::latrunculi;
use crate::support::position;

const EVEN: &str =
    "xxxxxxx./x.xx..../......../xx..xxx./ooooo..x/......../o....ooo/.ooooooo dark 10";
/// Dark is packed into three rows.
const SQUEEZED: &str =
    "xxxx.xxx/xx..x.xx/xx..xxoo/.ooo...o/ooo.o.../o....o../o......./.o....o. light 0";

/// Whether it finds just what a search with the usual weights does.
fn is_usual(rules: &str, text: &str, request: Request) -> bool {
    let lines = |mut search: Box<dyn Search>| {
        search.finish();
        search.lines()
    };
    let (root, request) = (position(rules, text), Request { nodes: 3000, ..request });
    let usual = Weights::shipped(latrunculi(root).options());
    lines(ai::search(&root, request)) == lines(search(latrunculi(root), request, usual))
}

#[test]
fn only_the_plain_top_level_plays_for_a_breakthrough() {
    let best = Request::new(Level::BEST);
    assert!(!is_usual("latrunculi", SQUEEZED, best));
    assert!(is_usual("latrunculi", SQUEEZED, Request { lines: Some(1), ..best }));
    assert!(is_usual("latrunculi", SQUEEZED, Request { style: Some(Style::Cramps), ..best }));
    assert!(is_usual("latrunculi", SQUEEZED, Request::new(Level::tenths(59))));
}

#[test]
fn a_breakthrough_needs_the_upper_hand_and_a_limit_that_draws() {
    let best = Request::new(Level::BEST);
    assert!(is_usual("latrunculi", EVEN, best));
    assert!(is_usual("latrunculi", &SQUEEZED.replace("light", "dark"), best));
    assert!(is_usual("latrunculi at-limit=count", SQUEEZED, best));
}
