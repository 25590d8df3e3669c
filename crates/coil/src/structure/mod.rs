//! Coil structure.
