//! Coil hardness.
