//! Fast solvers for two simulation puzzles.
pub mod marbles;
