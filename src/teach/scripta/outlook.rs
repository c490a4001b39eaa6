//! A play of a race, and what can be counted after it. Throws are counted only when asked for.

use std::cell::OnceCell;

use super::throws::Throws;
use crate::games::scripta::{Army, Points, Position};
use crate::games::{Game, Place, Side};

pub struct Outlook {
    pub us: Side,
    pub before: Position,
    pub after: Position,
    enemy_throws: OnceCell<Throws>,
    own_throws: OnceCell<Throws>,
}

impl Outlook {
    pub fn of(before: &Position, after: Position) -> Outlook {
        let (enemy_throws, own_throws) = Default::default();
        Outlook { us: before.turn(), before: *before, after, enemy_throws, own_throws }
    }

    pub fn army(&self) -> &Army {
        self.after.army(self.us)
    }

    pub fn hit(&self) -> Points {
        self.before.army(!self.us).blots().without(self.after.army(!self.us).blots())
    }

    pub fn enemy_throws(&self) -> &Throws {
        self.enemy_throws.get_or_init(|| Throws::of(&self.after))
    }

    /// If the enemy stood still.
    pub fn own_throws(&self) -> &Throws {
        self.own_throws.get_or_init(|| Throws::of(&self.after.passed()))
    }

    /// The first own block in the enemy's way.
    pub fn hold(&self) -> Option<u8> {
        self.after.blocks_ahead(self.us).first()
    }

    /// The first enemy block in our way.
    pub fn obstacle(&self) -> Option<u8> {
        self.after.blocks_ahead(!self.us).first()
    }

    /// The own blots that an enemy piece has yet to reach.
    pub fn blots_in_the_way(&self) -> Points {
        let enemy = self.after.army(!self.us);
        let rear = if enemy.outside() > 0 { Some(0) } else { enemy.occupied().first() };
        let blots = self.army().blots();
        rear.map_or(Points(0), |rear| blots.without(Points::between(0, rear + 1)))
    }

    /// The point that no piece may pass while another waits, if one does.
    pub fn gate(&self) -> Option<u8> {
        self.after.options().track().gate.filter(|_| self.army().count(Place::Wait) > 0)
    }

    /// In percent, the enemy's throws that can hit.
    pub fn risk(&self) -> u32 {
        self.enemy_throws().share(Throws::hitting)
    }

    /// Those that can make a new block in our way.
    pub fn blocking_risk(&self) -> u32 {
        self.enemy_throws().share(Throws::blocking)
    }

    /// Those of which a die cannot be played.
    pub fn enemy_hindered(&self) -> u32 {
        self.enemy_throws().share(Throws::hindered)
    }

    /// In percent, our next throws that can hit.
    pub fn hitting_chance(&self) -> u32 {
        self.own_throws().share(Throws::hitting)
    }

    /// Those that can make a new block in the enemy's way.
    pub fn blocking_chance(&self) -> u32 {
        self.own_throws().share(Throws::blocking)
    }

    /// Those that force the block on this point open.
    pub fn opening_risk(&self, point: u8) -> u32 {
        self.own_throws().percent(self.own_throws().opening(point))
    }

    /// Those of which a die cannot be played.
    pub fn hindered(&self) -> u32 {
        self.own_throws().share(Throws::hindered)
    }
}
