//! The games that the coach is measured on.

use lusoria::ai::{self, Level, Request};
use lusoria::games::{BySide, Rules};
use lusoria::session::{History, Seed, Session, Setup};

/// Level 6 searches no more than this, so that many games can be played.
const MOST_NODES: u64 = 20_000;

/// It is left unfinished after `longest` moves.
pub fn play(rules: Rules, levels: BySide<Level>, seed: u64, longest: usize) -> History {
    let mut session = Session::new(Setup::new(rules), Seed(seed));
    while session.outcome().is_none() && session.game().plies().len() < longest {
        session.roll();
        let level = levels[session.position().turn()];
        let request = Request {
            roll: session.so_far().unwrap_or_default().roll,
            seed: session.computer_seed(),
            left: session.game().footprints(),
            nodes: if level == Level::BEST { MOST_NODES } else { level.nodes() },
            ..Request::new(level)
        };
        session.play(ai::best_move(session.position(), request)).expect("a legal move");
    }
    session.game().clone()
}
