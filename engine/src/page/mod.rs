//! What the browser board asks of the library, whichever way it is carried.
