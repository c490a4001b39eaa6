//! Everything that needs no interface, for JavaScript.

mod plain;
mod rules;
mod worker;
