use super::Color;

/// What a piece is to its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// One of the ten field pieces.
    Field,
    /// The goalie.
    Goalie,
}

/// A piece on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its side.
    pub color: Color,
    /// Field piece or goalie.
    pub role: Role,
}
