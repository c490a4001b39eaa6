//! The nets that come with the program. A native one has them all built in. In WebAssembly each is a
//! file of its own, so that a browser fetches only what its rules need.

use std::sync::OnceLock;

use super::{Chances, Net};
use crate::games::Rules;
use crate::games::scripta::{self, Position, Reconstruction};

/// With so few pieces blocks are scarce, which makes it another game.
pub const MOST_PIECES_SHORT: u8 = 7;

/// One net for each track, and one for small armies on the standard track.
#[derive(Clone, Copy)]
pub enum Kind {
    Scripta,
    Short,
    Ostia,
    Tabula,
}

impl Kind {
    pub const COUNT: usize = 4;

    pub fn of(rules: &scripta::Rules) -> Kind {
        match rules.reconstruction() {
            Reconstruction::Standard if rules.pieces() <= MOST_PIECES_SHORT => Kind::Short,
            Reconstruction::Standard => Kind::Scripta,
            Reconstruction::Ostia => Kind::Ostia,
            Reconstruction::Tabula => Kind::Tabula,
        }
    }
}

const NAMES: [&str; Kind::COUNT] = ["scripta", "short", "ostia", "tabula"];

static NETS: [OnceLock<Net>; Kind::COUNT] = [const { OnceLock::new() }; Kind::COUNT];

#[cfg(not(target_arch = "wasm32"))]
const BUILT_IN: [&[u8]; Kind::COUNT] = [
    include_bytes!("weights/scripta.bin"),
    include_bytes!("weights/short.bin"),
    include_bytes!("weights/ostia.bin"),
    include_bytes!("weights/tabula.bin"),
];
#[cfg(target_arch = "wasm32")]
const BUILT_IN: [&[u8]; Kind::COUNT] = [&[]; Kind::COUNT];

/// For the side that has just moved, in a game between equals. The net must not be [`lacking`].
pub fn judge(position: &Position) -> Chances {
    let index = Kind::of(position.options()) as usize;
    let built_in = || Net::from_bytes(BUILT_IN[index]).expect("the net is built in or installed");
    NETS[index].get_or_init(built_in).judge(position)
}

/// The name of the net that must be installed before the computer can think under these rules.
pub fn lacking(rules: Rules) -> Option<&'static str> {
    let Rules::Scripta(rules) = rules else { return None };
    let index = Kind::of(&rules) as usize;
    (BUILT_IN[index].is_empty() && NETS[index].get().is_none()).then_some(NAMES[index])
}

/// `None` if that is no net's name, or these are not a net's bytes.
pub fn install(name: &str, bytes: &[u8]) -> Option<()> {
    let index = NAMES.iter().position(|&known| known == name)?;
    let net = Net::from_bytes(bytes)?;
    NETS[index].get_or_init(|| net);
    Some(())
}
