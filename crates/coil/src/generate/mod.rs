//! Coil generate.
