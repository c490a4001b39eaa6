//! Everything that needs no interface, for JavaScript.

#[cfg(feature = "whole")]
mod coach;
mod job;
#[cfg(feature = "whole")]
mod package;
#[cfg(feature = "whole")]
mod puzzles;
mod worker;
