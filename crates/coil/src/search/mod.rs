//! Coil search.
