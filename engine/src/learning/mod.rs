//! Positions and turns as numbers, for training agents.
