//! The files that commands read and write.
