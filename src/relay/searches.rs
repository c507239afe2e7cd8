//! The thread that finds each room's landscape, so that no race waits for another room's search.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::task::Poll;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use meridian_core::task::Task;
use meridian_race::{Offer, Starts};
use tokio::sync::mpsc;

use super::rooms::Input;

/// They take turns, so that a hard one does not hold up the rest. Each that is under way takes about a megabyte.
const AT_ONCE: usize = 4;
const TURN: Duration = Duration::from_micros(500);
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
/// Many rooms may ask for the same landscape, such as the day's, and its starts are always the same.
const REMEMBERED: usize = 32;

struct Job {
    offer: Offer,
    room: mpsc::Sender<Input>,
    spent: Duration,
}

impl Job {
    fn take_turn(&mut self) -> Poll<Result<Starts, String>> {
        if self.room.is_closed() || self.spent > LONGEST_SEARCH {
            let limit = LONGEST_SEARCH.as_secs();
            return Poll::Ready(Err(format!("no starts were found within the relay's limit of {limit} seconds")));
        }
        let (began, work) = (Instant::now(), ThreadTime::now());
        let mut slices = std::iter::from_fn(|| (began.elapsed() < TURN).then(|| self.offer.slice()));
        let outcome = catch_unwind(AssertUnwindSafe(|| slices.find(Poll::is_ready).unwrap_or(Poll::Pending)));
        self.spent += work.elapsed();
        outcome.unwrap_or_else(|_| Poll::Ready(Err("the search for starts failed, through a fault in Meridian".into())))
    }
}

pub struct Searches(std::sync::mpsc::Sender<Job>);

impl Searches {
    pub fn start() -> Self {
        let (sender, jobs) = std::sync::mpsc::channel();
        std::thread::spawn(move || work(&jobs));
        Self(sender)
    }

    pub fn add(&self, offer: Offer, room: mpsc::Sender<Input>) {
        // The thread ends only when this is dropped.
        self.0.send(Job { offer, room, spent: Duration::ZERO }).ok();
    }
}

fn work(jobs: &std::sync::mpsc::Receiver<Job>) {
    let (mut in_hand, mut found) = (VecDeque::new(), VecDeque::<Starts>::new());
    while let Some(mut job) = in_hand.pop_front().or_else(|| jobs.recv().ok()) {
        let known = found.iter().find(|starts| job.offer.is_answered_by(starts)).cloned();
        match known.map_or_else(|| job.take_turn(), |known| Poll::Ready(Ok(known))) {
            Poll::Pending => in_hand.push_back(job),
            Poll::Ready(answer) => {
                found.extend(answer.clone().ok().filter(|it| job.offer.is_answered_by(it) && !found.contains(it)));
                found.drain(..found.len().saturating_sub(REMEMBERED));
                job.room.blocking_send(Input::Found(answer)).ok();
            }
        }
        in_hand.extend(jobs.try_iter().take(AT_ONCE - in_hand.len()));
        // On one core, commands come first.
        std::thread::yield_now();
    }
}
