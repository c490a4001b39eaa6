//! The page's WebAssembly module. It only links the library, whose `web` module has the exports.

use lusoria as _;

fn main() {}
