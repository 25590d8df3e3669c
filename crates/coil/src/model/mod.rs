//! Coil model.
