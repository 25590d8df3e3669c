//! Spreading independent jobs over the threads.
//!
//! Without the Cargo feature `threads`, the jobs run one after another. The results are the same.

#[cfg(feature = "threads")]
pub use self::parallel::*;
#[cfg(not(feature = "threads"))]
pub use self::serial::*;

#[cfg(feature = "threads")]
mod parallel {
    use rayon::prelude::*;

    /// How many jobs can run at once.
    pub fn count() -> usize {
        rayon::current_num_threads()
    }

    /// The result of `work` on each job, in the order of the jobs.
    pub fn map<J: Send, T: Send>(jobs: Vec<J>, work: impl Fn(J) -> T + Sync + Send) -> Vec<T> {
        jobs.into_par_iter().map(work).collect()
    }

    /// `length` copies of `value`. Memory is slow to touch for the first time, so all threads do it.
    pub fn filled<T: Copy + Send + Sync>(value: T, length: usize) -> Vec<T> {
        const SMALLEST_SHARE: usize = 1 << 18;
        rayon::iter::repeat_n(value, length).with_min_len(SMALLEST_SHARE).collect()
    }
}

#[cfg(not(feature = "threads"))]
mod serial {
    pub fn count() -> usize {
        1
    }

    pub fn map<J, T>(jobs: Vec<J>, work: impl Fn(J) -> T) -> Vec<T> {
        jobs.into_iter().map(work).collect()
    }

    pub fn filled<T: Copy>(value: T, length: usize) -> Vec<T> {
        vec![value; length]
    }
}
