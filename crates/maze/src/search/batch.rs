//! Sharing many queries among threads, each with its own buffers.

use std::sync::{Mutex, PoisonError};

use daedal_grid::Control;

use super::workspace::Workspace;

/// The most queries that a thread takes at once.
const MOST_AT_ONCE: usize = 64;

/// How many threads share `queries` queries.
#[cfg_attr(not(feature = "threads"), allow(unused_variables))]
pub(super) fn thread_count(queries: usize) -> usize {
    #[cfg(feature = "threads")]
    if queries > 1 {
        return rayon::current_num_threads().min(queries);
    }
    1
}

/// Answers every query, in order. `workspaces` grows to one for each thread.
pub(super) fn map<Q: Sync, A: Send>(
    workspaces: &mut Vec<Workspace>,
    queries: &[Q],
    control: &Control,
    answer: impl Fn(&mut Workspace, &Q) -> A + Sync,
) -> Vec<A> {
    let threads = thread_count(queries.len());
    workspaces.resize_with(workspaces.len().max(threads), Workspace::default);
    let at_once = (queries.len() / (threads * 8)).clamp(1, MOST_AT_ONCE);
    let mut answers: Vec<Option<A>> = queries.iter().map(|_| None).collect();
    let shares = Mutex::new(queries.chunks(at_once).zip(answers.chunks_mut(at_once)).enumerate());
    let next_share = || shares.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = |workspace: &mut Workspace| {
        while let Some((number, (share, slots))) = next_share() {
            control.report("queries", (number * at_once) as u64, queries.len() as u64);
            for (query, slot) in share.iter().zip(slots) {
                *slot = Some(answer(workspace, query));
            }
        }
    };
    match &mut workspaces[..threads] {
        #[cfg(feature = "threads")]
        several @ [_, _, ..] => {
            use rayon::prelude::*;
            several.par_iter_mut().with_max_len(1).for_each(work);
        }
        alone => alone.iter_mut().for_each(work),
    }
    answers.into_iter().flatten().collect()
}
