//! Work that is shared among the cores, if there are threads.

use daedal::Result;
#[cfg(feature = "threads")]
use rayon::prelude::*;

/// The results in order, or the first error in that order.
pub fn try_map<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> Result<U> + Send + Sync,
) -> Result<Vec<U>> {
    #[cfg(feature = "threads")]
    let items = Vec::from_iter(items).into_par_iter();
    #[cfg(not(feature = "threads"))]
    let items = items.into_iter();
    let results: Vec<_> = items.map(work).collect();
    results.into_iter().collect()
}
