//! Makes the network that orders Connect Four moves: samples first, then training.

mod model;
mod sample;
pub mod sampling;
pub mod training;
