//! Ludus Latrunculorum and Ludus Duodecim Scriptorum.
//!
//! This crate serves the `lusoria` command, the worker and the page. None of its Rust items is a
//! public interface, and any may change. What stays stable is the notation, the records, the
//! engine protocol and the element, which `docs/reference` describes.

#[doc(hidden)]
pub mod ai;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "border")]
#[doc(hidden)]
pub mod border;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod glicko;
#[cfg(feature = "ui")]
mod json;
#[doc(hidden)]
pub mod opponents;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod page;
#[cfg(feature = "ui")]
mod platform;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod teach;
#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod view;
#[cfg(all(feature = "ui", target_arch = "wasm32"))]
mod web;
