//! What the search may do before it thinks. No plan would, since a plan cannot count on the dice.

use std::iter::repeat_n;

use super::atlas::{Atlas, Stance};
use super::forecast::Tempo;
use super::hop::Step;
use super::visit::Visit;
use crate::geometry::Square;
use crate::rules::{Action, Buildable};
use crate::tick::Tick;

/// In squares.
const NEAR: u8 = 6;

#[derive(Clone, Copy, Debug)]
pub enum Impulse {
    /// Lets the scanners move on.
    Dawdle(Tick),
    Jump(Jump),
}

/// A hyperspace, which is the only way out of a pit.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    /// It first climbs on to this many boulders, since it lands no higher than the eye.
    pub boulders: u16,
    /// It first makes and takes back this many trees. Each uses up a throw of the dice, and so
    /// changes the landing.
    pub rolls: u32,
}

impl Jump {
    pub fn steps(self, visit: &Visit, atlas: &mut Atlas, tempo: &Tempo) -> Vec<Step> {
        let here = visit.position.stance;
        let mut steps = visit.gleaning(tempo);
        let mut on =
            |square, actions: Vec<Action>| steps.extend(actions.into_iter().map(|action| Step::now(action, square)));
        if let Some(site) = nearest_free_square(visit, atlas) {
            let roll = [Action::Create(Buildable::Tree), Action::Absorb];
            on(site, roll.repeat(self.rolls as usize));
            if self.boulders > 0 {
                let boulders = repeat_n(Action::Create(Buildable::Boulder), self.boulders.into());
                on(site, boulders.chain([Action::Create(Buildable::Robot), Action::Transfer]).collect());
                on(here.square, vec![Action::Absorb; usize::from(here.boulders) + 1]);
            }
        }
        on(here.square, vec![Action::Hyperspace]);
        steps
    }
}

fn nearest_free_square(visit: &Visit, atlas: &mut Atlas) -> Option<Square> {
    let here = visit.position.stance;
    let beneath = atlas.terraces_below(atlas.eye(here)).iter().flat_map(|terrace| terrace.squares.iter().copied());
    let mut near: Vec<_> = beneath.filter(|square| (1..=NEAR).contains(&square.span_to(here.square))).collect();
    near.sort_by_key(|square| square.distance_squared(here.square));
    let is_empty = |square| visit.position.stack(square).is_empty();
    near.into_iter().find(|&square| is_empty(square) && visit.selects(atlas, Stance { square, boulders: 0 }))
}
