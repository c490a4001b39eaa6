//! What the net is told of a position: how hard each side presses the other.

use crate::games::latrunculi::{Bitboard, Direction, Grid, Kernel, Siege, State, Threats};

/// The first so many of a side's features have weights of their own. The others only the net reads.
pub const PLAIN: usize = 16;
/// Three of them: the prey's moves, the squares that only the prey reaches, and its soldiers that
/// two moves could flank.
pub const PREY_STEPS: usize = 0;
pub const PREY_TERRITORY: usize = 2;
pub const EXPOSED: usize = 8;
const PER_SIDE: usize = 24;
pub const INPUTS: usize = 2 * PER_SIDE;

/// With the side to move as the hunter, and then as the prey.
pub type Features = [[i16; PER_SIDE]; 2];

#[derive(Clone, Copy)]
pub struct Army<B> {
    /// Those that are free.
    pub pieces: B,
    pub size: i32,
    pub reach: B,
    pub steps: i32,
}

impl<B: Bitboard> Army<B> {
    /// Of the side to move.
    #[inline(always)]
    pub fn of(kernel: &Kernel<B>, node: &State<B>) -> Army<B> {
        let pieces = node.own & !node.held;
        let [north, east, south, west] = kernel.reach(node, pieces);
        let (up_down, sideways) = (north | south, east | west);
        // A square between two of its pieces counts once. That saves time and loses nothing.
        let steps = up_down.count() + sideways.count();
        let reach = up_down | sideways | kernel.leaps(node, pieces);
        Army { pieces, size: node.strength(), reach, steps }
    }
}

/// The squares that stay the same throughout a game.
pub struct Terrain<B> {
    /// The first and last rows, and the first and last columns.
    ends: B,
    sides: B,
}

impl<B: Bitboard> Terrain<B> {
    pub fn of(grid: &Grid<B>) -> Terrain<B> {
        let [north, east, south, west] = Direction::ALL.map(|way| grid.border(way));
        Terrain { ends: north | south, sides: east | west }
    }

    /// The pieces that cannot be flanked while their friends stand still.
    #[inline(always)]
    pub fn anchored(&self, grid: &Grid<B>, army: B) -> B {
        let [above, right, below, left] = grid.shifted_each_way(army);
        army & (above | below | self.ends) & (right | left | self.sides)
    }

    /// The plain features. `node` is seen from the hunter's side.
    #[inline(always)]
    pub fn pressure(
        &self,
        kernel: &Kernel<B>,
        node: &State<B>,
        [hunter, prey]: [Army<B>; 2],
        threats: &Threats<B>,
        is_to_move: bool,
    ) -> [i32; PLAIN] {
        let Threats { traps, exposed, .. } = *threats;
        let (grid, strikes) = (&kernel.grid, threats.captures.count());
        let beside_prey = grid.neighbours(prey.pieces);
        let special = match threats.siege {
            // A dux with no friend beside it is in more danger with every gap that closes.
            Some(Siege { friends: 0, gaps }) => [0, gaps, (4 - gaps) * (4 - gaps)],
            Some(Siege { friends, gaps }) => [friends, gaps, 0],
            None if kernel.mechanics.slides => [0; 3],
            None => {
                let near = traps & grid.neighbours(hunter.reach) & !hunter.reach;
                let prisoners = (node.held & node.enemy).count();
                [
                    prisoners * i32::from(is_to_move),
                    prisoners * i32::from(!is_to_move),
                    near.count(),
                ]
            }
        };
        [
            prey.steps,
            prey.reach.count(),
            (prey.reach & !hunter.reach).count(),
            traps.count(),
            i32::from(strikes > 0 && is_to_move),
            i32::from(strikes > 1 && is_to_move),
            i32::from(strikes > 0 && !is_to_move),
            i32::from(strikes > 1 && !is_to_move),
            exposed.count(),
            (prey.pieces & !node.duces & !beside_prey).count(),
            (prey.pieces & (self.ends | self.sides)).count(),
            (prey.pieces & self.ends & self.sides).count(),
            (hunter.pieces & beside_prey).count(),
            special[0],
            special[1],
            special[2],
        ]
    }

    /// The same, and what only the net reads.
    #[inline(always)]
    pub fn in_detail(
        &self,
        plain: &[i32; PLAIN],
        (grid, vacant): (&Grid<B>, B),
        [hunter, prey]: [Army<B>; 2],
        &Threats { traps, captures, approaches, forks, .. }: &Threats<B>,
    ) -> [i16; PER_SIDE] {
        // These guard a friend's back, and so dare not move.
        let pinned = grid.beyond(hunter.pieces, prey.pieces) & prey.pieces;
        // A hunter that arrives on one of these cannot be flanked at once.
        let safe = !grid.between(prey.pieces, prey.reach);
        let details = [
            prey.pieces.count(),
            (traps & !prey.reach).count(),
            i32::from((captures & safe).any()),
            (approaches & safe).count(),
            i32::from((forks & safe).any()),
            self.anchored(grid, prey.pieces).count(),
            pinned.count(),
            (prey.pieces & !grid.neighbours(vacant)).count(),
        ];
        std::array::from_fn(|index| {
            *plain.get(index).unwrap_or_else(|| &details[index - PLAIN]) as i16
        })
    }
}
