//! Coil geometry.
