//! Points in the past of a game or match.

use super::{History, Session};

/// After so many plies of one game of a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub game: usize,
    pub plies: usize,
}

impl Session {
    pub fn now(&self) -> Moment {
        Moment { game: self.earlier.len(), plies: self.game.plies().len() }
    }

    pub fn game_at(&self, moment: Moment) -> &History {
        self.earlier.get(moment.game).unwrap_or(&self.game)
    }

    pub fn has(&self, moment: Moment) -> bool {
        moment.game <= self.earlier.len() && moment.plies <= self.game_at(moment).plies().len()
    }

    pub fn after(&self, moment @ Moment { game, plies }: Moment) -> Option<Moment> {
        match plies < self.game_at(moment).plies().len() {
            true => Some(Moment { game, plies: plies + 1 }),
            false => (game < self.earlier.len()).then_some(Moment { game: game + 1, plies: 0 }),
        }
    }

    pub fn before(&self, Moment { game, plies }: Moment) -> Option<Moment> {
        let end_of = |game: usize| Moment { game, plies: self.earlier[game].plies().len() };
        let in_game = plies.checked_sub(1).map(|plies| Moment { game, plies });
        in_game.or_else(|| game.checked_sub(1).map(end_of))
    }

    /// The session as it was, with no trace of what came later but the dice.
    pub fn as_of(&self, moment: Moment) -> Session {
        let mut game = self.game_at(moment).clone();
        if moment.plies < game.plies().len() {
            game.rewind(moment.plies);
        }
        let earlier = self.earlier.iter().take(moment.game).cloned().collect();
        let setup = super::Setup { rules: game.start().rules(), ..self.setup.clone() };
        Session::resuming(setup, self.seed, earlier, game)
    }

    /// The same, to play on from on this device, without a resignation or an agreed draw.
    pub fn branch(&self, moment: Moment) -> Session {
        let mut branch = self.as_of(moment);
        branch.setup.distant = None;
        branch.game.rewind(branch.game.plies().len());
        branch
    }
}
