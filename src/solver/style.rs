//! The manner in which a game is played. The bot has one, and the search another for each game.

use meridian_core::dice::Dice;
use meridian_core::tick::Tick;

use super::opening_move::{Escape, Foothold, OpeningMove};

#[derive(Clone, Copy, Debug)]
pub struct SearchStyle {
    /// How many positions a plan keeps after each hop.
    pub width: usize,
    /// Up to this much is added at random to each score.
    pub noise: u32,
    /// Where in each terrace the look for squares to build on begins.
    pub sample: usize,
    /// It gives up after this many moves, or waits for want of one, that bring it no further.
    pub patience: u32,
    /// It begins this much late, so that a hyperspace lands elsewhere than in the last game.
    pub hesitation: Tick,
    pub opening_move: Option<OpeningMove>,
}

/// Width and patience may grow by their first values after every so many lost games, up to a limit.
const GAMES_PER_EFFORT: u32 = 20;
const MOST_EFFORT: u32 = 6;
const MOST_NOISE: u32 = 300;
/// The shares of games, in hundredths, that begin with an opening move.
const JUMPS: u32 = 5;
const JUMPS_FROM_A_PIT: u32 = 50;
const STEPS: u32 = 20;
const WAITS: u32 = 15;
const SITES_PER_EFFORT: u32 = 4;
const DAWDLE_PER_EFFORT: Tick = Tick(20 * Tick::PER_SECOND);
const HESITATION_PER_EFFORT: Tick = Tick(25);

impl SearchStyle {
    /// It follows one line of thought, as a person does, and has nothing to gain by giving up.
    pub const BOT: Self = Self { width: 1, noise: 0, sample: 0, patience: 12, hesitation: Tick(0), opening_move: None };
    /// For the search's first game.
    pub const CAREFUL: Self = Self { width: 3, patience: 3, ..Self::BOT };

    /// For a game after this many lost ones. If the last had a hyperspace in it, it was probably
    /// lost in a pit, and what is needed is another landing.
    pub fn varied(lost: u32, has_jumped: bool, dice: &mut Dice) -> Self {
        let effort = 1 + dice.below((1 + lost / GAMES_PER_EFFORT).min(MOST_EFFORT));
        let jumps = if has_jumped { JUMPS_FROM_A_PIT } else { JUMPS };
        let opening_move = match dice.below(100) {
            throw if throw < jumps => {
                let site = dice.below(SITES_PER_EFFORT * (effort - 1) + 1) as usize;
                let boulders = dice.pick(&[None, None, None, Some(1), Some(1), Some(2), Some(3)]).flatten();
                Some(OpeningMove::Escape(Escape::Jump(boulders.map(|boulders| Foothold { site, boulders }))))
            }
            throw if throw < jumps + STEPS && effort > 1 => {
                let site = dice.below(SITES_PER_EFFORT * effort) as usize;
                dice.pick(&[0, 0, 1, 2, 3])
                    .map(|boulders| OpeningMove::Escape(Escape::Step(Foothold { site, boulders })))
            }
            throw if throw >= 100 - WAITS => Some(OpeningMove::Wait(Tick(dice.below(DAWDLE_PER_EFFORT.0 * effort)))),
            _ => None,
        };
        Self {
            width: 1 + dice.below(Self::CAREFUL.width as u32 * effort) as usize,
            noise: dice.below(MOST_NOISE),
            sample: dice.below(u16::MAX.into()) as usize,
            patience: Self::CAREFUL.patience * effort,
            hesitation: Tick(if has_jumped { dice.below(HESITATION_PER_EFFORT.0 * effort) } else { 0 }),
            opening_move,
        }
    }
}
