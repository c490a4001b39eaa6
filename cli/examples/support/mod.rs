//! The games between two levels that the examples measure.

use lusoria::ai::{self, Level, Request};
use lusoria::games::BySide;
use lusoria::session::{Seed, Session, Setup};

/// No level searches more than this, so that many games can be played.
const MOST_NODES: u64 = 20_000;

/// Plays a game or a whole match. It is left unfinished once a game has `longest` moves.
pub fn play(setup: Setup, levels: BySide<Level>, seed: u64, longest: usize) -> Session {
    let mut session = Session::new(setup, Seed(seed));
    while !session.is_finished() && session.game().plies().len() < longest {
        session.next_game();
        session.roll();
        let level = levels[session.position().turn()];
        let request = Request {
            roll: session.so_far().unwrap_or_default().roll,
            seed: session.computer_seed(),
            left: session.game().footprints(),
            nodes: level.nodes().min(MOST_NODES),
            points_needed: (session.setup().terms.zip(session.score()))
                .map(|(terms, score)| BySide::from_fn(|side| terms.to - score[side])),
            ..Request::new(level)
        };
        session.play(ai::best_move(session.position(), request)).expect("a legal move");
        session.take_events();
    }
    session
}
