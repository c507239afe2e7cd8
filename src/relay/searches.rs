//! The thread that finds each room's landscape, so that no race waits for another room's search.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::task::Poll;

use tokio::sync::mpsc;

use super::rooms::Input;
use crate::race::{Offer, Starts};
use crate::task::Task;

/// They take turns, so that a hard one does not hold up the rest. Each that is under way takes about a megabyte.
const AT_ONCE: usize = 4;
const SLICES_PER_TURN: u32 = 16;
/// Many rooms may ask for the same landscape, such as the day's, and its starts are always the same.
const REMEMBERED: usize = 32;

type Job = (Offer, mpsc::Sender<Input>);

pub struct Searches(std::sync::mpsc::Sender<Job>);

impl Searches {
    pub fn start() -> Self {
        let (sender, jobs) = std::sync::mpsc::channel();
        std::thread::spawn(move || work(&jobs));
        Self(sender)
    }

    pub fn add(&self, offer: Offer, room: mpsc::Sender<Input>) {
        // The thread ends only when this is dropped.
        self.0.send((offer, room)).ok();
    }
}

fn work(jobs: &std::sync::mpsc::Receiver<Job>) {
    let (mut in_hand, mut found) = (VecDeque::new(), VecDeque::<Starts>::new());
    while let Some((mut offer, room)) = in_hand.pop_front().or_else(|| jobs.recv().ok()) {
        let failed = |_| Poll::Ready(Err("the search for starts failed, through a fault in Meridian".into()));
        let outcome = match found.iter().find(|starts| offer.is_answered_by(starts)) {
            _ if room.is_closed() => Poll::Ready(Err("its room has closed".into())),
            Some(known) => Poll::Ready(Ok(known.clone())),
            None => catch_unwind(AssertUnwindSafe(|| offer.step(SLICES_PER_TURN))).unwrap_or_else(failed),
        };
        match outcome {
            Poll::Pending => in_hand.push_back((offer, room)),
            Poll::Ready(answer) => {
                found.extend(
                    answer.clone().ok().filter(|starts| offer.is_answered_by(starts) && !found.contains(starts)),
                );
                found.drain(..found.len().saturating_sub(REMEMBERED));
                room.blocking_send(Input::Found(answer)).ok();
            }
        }
        in_hand.extend(jobs.try_iter().take(AT_ONCE - in_hand.len()));
        // On one core, commands come first.
        std::thread::yield_now();
    }
}
