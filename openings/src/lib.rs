//! Opening books for Taka, as TMN text.
