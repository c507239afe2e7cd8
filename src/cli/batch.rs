//! Work over many landscapes: on every core, with results in order as they come.

use std::collections::BTreeMap;
use std::sync::mpsc;

use indicatif::ProgressBar;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::ExitReason;
use crate::generate::Generator;

/// Does `work` on each item, and gives the results to `deliver` in the items' order. A progress bar
/// shows only on a terminal.
pub fn in_order<Item: Send, Output: Send>(
    items: impl Iterator<Item = Item> + Send,
    count: u64,
    work: impl Fn(&mut Generator, Item) -> Output + Send + Sync,
    mut deliver: impl FnMut(Output) -> Result<(), ExitReason>,
) -> Result<(), ExitReason> {
    let bar = if count > 1 { ProgressBar::new(count) } else { ProgressBar::hidden() };
    // The channel is bounded, so that the workers wait for a slow reader and stop with a closed one.
    let (sender, receiver) = mpsc::sync_channel(64);
    let outcome = std::thread::scope(|scope| {
        scope.spawn(move || {
            let numbered = (0_u64..).zip(items).par_bridge();
            numbered.try_for_each_init(Generator::default, |generator, (number, item)| {
                sender.send((number, work(generator, item))).ok()
            })
        });
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (number, output) in receiver {
            early.insert(number, output);
            bar.inc(1);
            while let Some(output) = early.remove(&next) {
                bar.suspend(|| deliver(output))?;
                next += 1;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    outcome
}
