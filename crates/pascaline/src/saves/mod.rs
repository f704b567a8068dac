//! Games in progress, a file each in the user's data folder.
//!
//! A running game holds a lock on its file, so no other game takes it up. The system frees the lock
//! if the program is killed.

pub mod folder;
mod slot;

pub use slot::Slot;
