//! The two rings of choices. With them a single hand can do everything, on a controller that has only two buttons.

use bevy::prelude::*;
use meridian_storage::Control;
use meridian_words::tr;

use crate::tracking::Button;

/// Degrees between columns, and between rows.
pub const SPACING: Vec2 = vec2(12.0, 8.0);
/// A hand that is let go more degrees than this from every choice has chosen nothing.
const FURTHEST_MISS: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Control(Control),
    TurnLeft,
    TurnRight,
    Recentre,
    /// Between the television and the panorama.
    Surround,
}

/// It opens while its button is held. A press that does not move the hand chooses its middle.
pub struct Ring {
    pub button: Button,
    /// From the top left.
    rows: [[Choice; 3]; 3],
}

pub const RINGS: [&Ring; 2] = {
    use Choice::{Control as Do, Recentre, Surround, TurnLeft, TurnRight};
    use Control::*;
    [
        &Ring {
            button: Button::Trigger,
            rows: [
                [Do(Reach), Do(Robot), Surround],
                [Do(Tree), Do(Absorb), Do(Transfer)],
                [Do(UTurn), Do(Boulder), Do(Wait)],
            ],
        },
        &Ring {
            button: Button::Tools,
            rows: [
                [Do(Hint), Do(Map), Do(Retro)],
                [TurnLeft, Do(Pause), TurnRight],
                [Do(Rewind), Do(Hyperspace), Recentre],
            ],
        },
    ]
};

impl Ring {
    /// Each has its place: how many steps it is right and up from the middle.
    pub fn choices(&self) -> impl Iterator<Item = (IVec2, Choice)> {
        let places = (0..9).map(|index| ivec2(index % 3 - 1, 1 - index / 3));
        places.zip(self.rows.into_iter().flatten())
    }

    /// For a hand that has turned by these degrees right and up.
    pub fn nearest(&self, turned: Vec2, is_offered: impl Fn(Choice) -> bool) -> Option<Choice> {
        let misses = self.choices().map(|(place, choice)| ((place.as_vec2() * SPACING).distance(turned), choice));
        // The middle is never passed over, or a plain press would do something else where it is refused.
        let near =
            misses.filter(|&(miss, choice)| miss < FURTHEST_MISS && (is_offered(choice) || choice == self.rows[1][1]));
        near.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, choice)| choice)
    }
}

/// Such as "Trigger ↓".
pub fn gesture_for(control: Control) -> Option<String> {
    const ARROWS: [&str; 9] = [" ↖", " ↑", " ↗", " ←", "", " →", " ↙", " ↓", " ↘"];
    RINGS.into_iter().find_map(|ring| {
        let index = ring.choices().position(|(_, choice)| choice == Choice::Control(control))?;
        let button = if ring.button == Button::Trigger { tr!("headset-trigger") } else { tr!("headset-tools-button") };
        Some(format!("{button}{}", ARROWS[index].replace(' ', "\u{a0}")))
    })
}
