//! Drawings of positions and turns.
