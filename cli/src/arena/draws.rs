//! How the drawn games of Latrunculi came about.

use std::fmt;
use std::ops::Add;

use lusoria::games::{Position, Side};
use lusoria::session::History;

#[derive(Clone, Copy, Default)]
pub struct Draws {
    games: u32,
    drawn: u32,
    /// Those that ended with the second player behind a wall that nothing can break.
    against_wall: u32,
    without_capture: u32,
}

impl Draws {
    /// The first player has light in the first game, and dark in the second.
    pub fn of_pair([as_light, as_dark]: &[History; 2]) -> Draws {
        Draws::of_game(as_light, Side::Dark) + Draws::of_game(as_dark, Side::Light)
    }

    fn of_game(game: &History, second: Side) -> Draws {
        let is_drawn = game.outcome().is_none_or(|outcome| outcome.winner.is_none());
        match (game.start(), game.position()) {
            (Position::Latrunculi(start), Position::Latrunculi(end)) if is_drawn => {
                let is_whole = |side| end.strength(side) == start.strength(side);
                Draws {
                    games: 1,
                    drawn: 1,
                    against_wall: end.has_wall(second).into(),
                    without_capture: Side::BOTH.into_iter().all(is_whole).into(),
                }
            }
            _ => Draws { games: 1, ..Draws::default() },
        }
    }

    pub fn any(&self) -> bool {
        self.drawn > 0
    }

    /// As a share of all games, with Wilson's 95% interval.
    fn share(&self, count: u32) -> String {
        const Z: f64 = 1.96;
        let (count, games) = (f64::from(count), f64::from(self.games));
        let middle = count + Z * Z / 2.0;
        let margin = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt();
        let [low, high] =
            [middle - margin, middle + margin].map(|end| 100.0 * end.max(0.0) / (games + Z * Z));
        format!("{count}, or {:.1}% (95% interval {low:.1} to {high:.1})", 100.0 * count / games)
    }
}

impl Add for Draws {
    type Output = Draws;

    fn add(self, other: Draws) -> Draws {
        Draws {
            games: self.games + other.games,
            drawn: self.drawn + other.drawn,
            against_wall: self.against_wall + other.against_wall,
            without_capture: self.without_capture + other.without_capture,
        }
    }
}

impl fmt::Display for Draws {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "draws: {}", self.share(self.drawn))?;
        writeln!(f, "  against a wall: {}", self.share(self.against_wall))?;
        writeln!(f, "  against no wall: {}", self.share(self.drawn - self.against_wall))?;
        write!(f, "  with no capture: {}", self.share(self.without_capture))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_has_wilsons_interval() {
        let draws = Draws { games: 40, ..Draws::default() };
        assert_eq!(draws.share(18), "18, or 45.0% (95% interval 30.7 to 60.2)");
        assert_eq!(draws.share(0), "0, or 0.0% (95% interval 0.0 to 8.8)");
    }
}
