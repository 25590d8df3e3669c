//! Work spread over all cores, whose results still arrive in order.

use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use daedal::{Error, Result};

/// A batch of jobs aims to take this long: quick ones share their overheads, slow ones go singly.
const BATCH_TIME: Duration = Duration::from_millis(2);
const MOST_IN_BATCH: usize = 128;
/// How many batches may wait behind a slow one. It bounds the memory.
const MOST_WAITING: usize = 48;

/// Runs `work` on batches of `jobs`, and hands the results to `consume` in the jobs' order until
/// it breaks off or fails.
pub(crate) fn in_order<Job: Send, Done: Send>(
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Vec<Job>) -> Done + Sync,
    mut consume: impl FnMut(&mut Done) -> Result<ControlFlow<()>>,
) -> Result<()> {
    if cfg!(target_family = "wasm") {
        return on_this_thread(jobs, work, consume);
    }
    let threads = rayon::current_num_threads();
    let jobs = &Mutex::new(jobs);
    let work = &work;
    std::thread::scope(|scope| {
        let (queue, tickets) = mpsc::sync_channel(MOST_WAITING + 2 * threads);
        for queue in vec![queue; threads] {
            // In a pool of its own, whatever a job would spread over the cores stays on this one.
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
            let pool = pool.map_err(Error::option)?;
            scope.spawn(move || pool.install(|| run_worker(jobs, work, queue)));
        }
        // A ticket without a result means a panic, which the end of the scope passes on.
        for (mut done, maker) in tickets.into_iter().map_while(|ticket| ticket.recv().ok()) {
            if consume(&mut done)?.is_break() {
                break;
            }
            // Freeing it here would contend for the allocator with the thread that made it.
            maker.send(done).ok();
        }
        Ok(())
    })
}

/// [`in_order`] where no thread can be started, as in a browser.
fn on_this_thread<Job, Done>(
    jobs: impl Iterator<Item = Job>,
    work: impl Fn(Vec<Job>) -> Done,
    mut consume: impl FnMut(&mut Done) -> Result<ControlFlow<()>>,
) -> Result<()> {
    for job in jobs {
        if consume(&mut work(vec![job]))?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Where one batch's result will arrive, with a way to send it back to be freed. Tickets are queued
/// in the order of the jobs.
type Ticket<Done> = mpsc::Receiver<(Done, mpsc::Sender<Done>)>;

/// Takes batches of jobs until there are none, or nobody wants the results.
fn run_worker<Job, Done>(
    jobs: &Mutex<impl Iterator<Item = Job>>,
    work: impl Fn(Vec<Job>) -> Done,
    queue: mpsc::SyncSender<Ticket<Done>>,
) {
    let mut batch_size = 1;
    let (send_back, consumed) = mpsc::channel();
    while let Ok(mut jobs) = jobs.lock() {
        let batch: Vec<Job> = jobs.by_ref().take(batch_size).collect();
        let (result, ticket) = mpsc::sync_channel(1);
        if batch.is_empty() || queue.send(ticket).is_err() {
            break;
        }
        drop(jobs);
        consumed.try_iter().for_each(drop);
        let began = Instant::now();
        result.send((work(batch), send_back.clone())).ok();
        batch_size = if began.elapsed() < BATCH_TIME { batch_size * 2 } else { batch_size / 2 };
        batch_size = batch_size.clamp(1, MOST_IN_BATCH);
    }
}
