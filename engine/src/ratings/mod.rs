//! Elo ratings, fitted to the results of games.
