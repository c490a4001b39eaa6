//! Everything that needs no interface, for JavaScript.

mod coach;
mod plain;
mod rules;
mod teach;
