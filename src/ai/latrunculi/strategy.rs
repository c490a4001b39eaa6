//! How the computer moves in Latrunculi, and when it would rather stop.

use super::tuning::{ELO_A_LEVEL, trusts_net};
use super::{Weights, breakthrough, search};
use crate::ai::{Level, Proposal, Request, Search, Strategy, Value};
use crate::games::latrunculi::Position;
use crate::games::{Game, Side};

/// After so many moves without a capture, a game is going nowhere.
const STALE_MOVES: u32 = 30;
/// Enough to see a win or a loss that is a few moves off.
const SHORT_SEARCH_NODES: u64 = 20_000;

impl Strategy for Position {
    fn search(&self, request: Request) -> Box<dyn Search> {
        let Weights { plain, net, .. } = Weights::shipped(self.options());
        let breaks_through = breakthrough::is_due(self, &request);
        let net = net.filter(|_| trusts_net(self) && !breaks_through);
        search(*self, request, Weights { plain, net, breaks_through })
    }

    fn elo_a_level(&self) -> u32 {
        ELO_A_LEVEL
    }

    fn proposal(&self, us: Side, request: &Request) -> Option<Proposal> {
        if is_routed(self, us, request.level) {
            return Some(Proposal::Resignation);
        }
        let is_stale = self.quiet_moves() >= STALE_MOVES / 2;
        let count_decides = self.options().counts_at_limit() && lead(self, us) != 0;
        let limit_decides = count_decides || self.plays_for_ground();
        (is_stale && !limit_decides && self.has_wall(!us) && !is_winning(self, us))
            .then_some(Proposal::Draw)
    }

    fn accepts_draw(&self, us: Side) -> bool {
        let quiet = self.quiet_moves();
        let is_worth_trying = match lead(self, us) {
            ..=-1 => false,
            1.. if self.options().counts_at_limit() => true,
            // Whoever hides behind a wall is losing.
            0 if self.plays_for_ground() => self.has_wall(!us) || self.ground_lead(us) >= 0,
            _ if self.has_wall(!us) && quiet >= STALE_MOVES / 2 => false,
            0 => quiet < STALE_MOVES,
            1.. => quiet < 2 * STALE_MOVES,
        };
        !is_worth_trying && !is_winning(self, us) || is_winning(self, !us)
    }
}

fn lead(position: &Position, side: Side) -> i32 {
    position.strength(side) - position.strength(!side)
}

/// A last soldier can dodge a beginner for ever, so the lower levels give up sooner.
fn is_routed(position: &Position, us: Side, level: Level) -> bool {
    let (own, enemy) = (position.strength(us), position.strength(!us));
    let (times, at_least) = level.pick([(2, 3), (3, 3), (3, 4), (4, 7), (4, 7), (4, 7)]);
    enemy >= (times * own).max(at_least) && !position.has_wall(us) && !is_winning(position, us)
}

fn is_winning(position: &Position, side: Side) -> bool {
    let request =
        Request { nodes: SHORT_SEARCH_NODES, lines: Some(1), ..Request::new(Level::BEST) };
    let mut analysis = position.search(request);
    analysis.finish();
    analysis.lines().first().is_some_and(|line| match line.value {
        Value::WinIn(_) => side == position.turn(),
        Value::LossIn(_) => side != position.turn(),
        _ => false,
    })
}
