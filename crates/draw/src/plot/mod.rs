//! Plots of the rows of a study.
