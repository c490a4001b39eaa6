//! A position cut down to what changes in a search, and seen from the side to move.

use super::grid::{Grid, Word, any_way, each_way};
use crate::games::latrunculi::{Position, Slide};
use crate::games::{Game, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<W> {
    pub own: W,
    pub enemy: W,
    pub duces: W,
    /// Moves since the last capture.
    pub quiet: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    Drawn,
    Lost,
}

impl<W: Word> Node<W> {
    pub fn pass(self) -> Node<W> {
        Node { own: self.enemy, enemy: self.own, quiet: self.quiet.saturating_add(1), ..self }
    }
}

/// Slides here are between indices of the grid.
impl<W: Word> Grid<W> {
    pub fn node(&self, position: &Position) -> Node<W> {
        Node {
            own: self.pack(position.army(position.turn())),
            enemy: self.pack(position.army(!position.turn())),
            duces: self.pack(position.dux(Side::Light) | position.dux(Side::Dark)),
            quiet: position.quiet_moves(),
        }
    }

    pub fn packed(&self, Slide { from, to }: Slide) -> Slide {
        Slide { from: self.packed_index(from), to: self.packed_index(to) }
    }

    #[inline(always)]
    pub fn vacant(&self, node: &Node<W>) -> W {
        self.board ^ node.own ^ node.enemy
    }

    #[inline(always)]
    pub fn can_slide(&self, node: &Node<W>) -> bool {
        (self.neighbours(node.own) & self.vacant(node)).any()
    }

    /// For a position that a move has led to.
    #[inline(always)]
    pub fn end(&self, node: &Node<W>) -> Option<End> {
        let vital = if self.rules.has_dux() { node.own & node.duces } else { node.own };
        if !vital.any() || self.rules.blockade_wins() && !self.can_slide(node) {
            return Some(End::Lost);
        }
        (node.quiet >= self.rules.limit()?).then(|| match node.own.count() - node.enemy.count() {
            1.. if self.rules.counts_at_limit() => End::Won,
            ..=-1 if self.rules.counts_at_limit() => End::Lost,
            _ => End::Drawn,
        })
    }

    #[inline(always)]
    pub fn each_slide(&self, node: &Node<W>, targets: W, mut visit: impl FnMut(Slide)) {
        let vacant = self.vacant(node);
        each_way(|way| {
            let mut front = self.shifted(node.own, way) & vacant;
            let mut back = -self.offset(way);
            while front.any() {
                for to in (front & targets).indices() {
                    visit(Slide { from: to.wrapping_add_signed(back), to });
                }
                front = self.shifted(front, way) & vacant;
                back -= self.offset(way);
            }
        });
    }

    /// The squares beyond `soldiers` as seen from the `pieces` next to them.
    #[inline(always)]
    pub fn beyond(&self, pieces: W, soldiers: W) -> W {
        any_way(|way| self.shifted(self.shifted(pieces, way) & soldiers, way))
    }

    #[inline(always)]
    pub fn play(&self, node: &Node<W>, slide: Slide) -> Node<W> {
        let arrived = W::at(slide.to);
        let path = W::at(slide.from) | arrived;
        let (own, mut duces) = (node.own ^ path, node.duces);
        let mut taken = self.between(arrived, own) & node.enemy;
        if duces.any() {
            let dux = duces & node.enemy;
            let ring = self.neighbours(dux);
            let is_closed = (ring & arrived).any() && !(ring & !own).any();
            taken = if is_closed { taken | dux } else { taken & !dux };
            duces = if (duces & path).any() { duces ^ path } else { duces } & !taken;
        }
        let quiet = if taken.any() { 0 } else { node.quiet.saturating_add(1) };
        Node { own: node.enemy ^ taken, enemy: own, duces, quiet }
    }
}

#[cfg(test)]
mod tests {
    use super::super::grid::fits_one_word;
    use super::*;
    use crate::games;

    /// Plays a game that takes what it can, and compares every move on the way.
    fn agrees_with_the_rules<W: Word + std::fmt::Debug>(mut position: Position) {
        let grid = Grid::<W>::new(*position.options());
        for turn in 0..400 {
            let (node, slides) = (grid.node(&position), position.slides());
            let end = position.outcome().map(|outcome| match outcome.winner {
                Some(winner) if winner == position.turn() => End::Won,
                Some(_) => End::Lost,
                None => End::Drawn,
            });
            assert_eq!(grid.end(&node), end);
            let mut found = Vec::new();
            grid.each_slide(&node, grid.board, |slide| found.push(slide));
            assert_eq!(found, slides.iter().map(|&slide| grid.packed(slide)).collect::<Vec<_>>());
            for &slide in &slides {
                assert_eq!(grid.play(&node, grid.packed(slide)), grid.node(&position.play(slide)));
            }
            if end.is_some() || slides.is_empty() {
                return;
            }
            let capture = slides.iter().find(|&&slide| !position.captures(slide).is_empty());
            position = position.play(*capture.unwrap_or(&slides[turn * 7919 % slides.len()]));
        }
    }

    #[test]
    fn nodes_follow_the_rules_on_every_board() {
        for (rows, columns) in (6..=10).flat_map(|rows| (6..=12).map(move |c| (rows, c))) {
            for options in ["limit=0", "dux=on win=capture", "dux=on limit=9 at-limit=count"] {
                let text = format!("latrunculi board={rows}x{columns} {options}");
                let Ok(games::Rules::Latrunculi(rules)) = text.parse() else { panic!("{text}") };
                agrees_with_the_rules::<u128>(Position::start(rules));
                if fits_one_word(&rules) {
                    agrees_with_the_rules::<u64>(Position::start(rules));
                }
            }
        }
    }
}
