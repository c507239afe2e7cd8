//! What a web worker runs: the rules and the model players, and nothing of Bevy. The other half is
//! `web/page/player.js`.

use std::iter::Peekable;
use std::sync::Arc;

use meridian_studies::{Answer, Batch};
use wasm_bindgen::prelude::*;

/// A worker hears of a new batch only between turns.
const TURN_MILLISECONDS: f64 = 15.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A step of the work, which may end a job: its index and its answer.
type Step = Option<(usize, Answer)>;

/// One worker's share of a batch.
#[wasm_bindgen]
pub struct Share(Peekable<Box<dyn Iterator<Item = Step>>>);

#[wasm_bindgen]
impl Share {
    /// The share is the job at `first`, and each that is `stride` further on.
    #[wasm_bindgen(constructor)]
    pub fn new(batch: &str, first: usize, stride: usize) -> Result<Self, JsError> {
        let batch: Arc<Batch> = Arc::new(serde_json::from_str(batch)?);
        let steps: Box<dyn Iterator<Item = Step>> = Box::new(batch.answers((first..).step_by(stride)).fuse());
        Ok(Self(steps.peekable()))
    }

    /// Works for one turn, and gives its answers as JSON. Nothing, once all have been given.
    pub fn take_turn(&mut self) -> Option<String> {
        self.0.peek()?;
        let until = now() + TURN_MILLISECONDS;
        let answers: Vec<_> = std::iter::from_fn(|| self.0.next_if(|_| now() < until)).flatten().collect();
        serde_json::to_string(&answers).ok()
    }
}

fn main() {}
