//! What each lesson says and asks for. `{Absorb}` and the like become the player's own keys.

use crate::geometry::Square;
use crate::rules::Kind;

pub struct Lesson {
    pub name: &'static str,
    pub tasks: &'static [Task],
    pub moral: &'static str,
}

pub struct Task {
    pub goal: Goal,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Point at what stands there.
    Find(Square),
    Absorb(Square, Kind),
    /// Try to absorb what stands there, and fail.
    BeRefused(Square),
    ShowReach,
    Create(Square, Kind),
    Transfer(Square),
    BeDrained,
    Hyperspace,
}

impl Goal {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Find(at) | Self::Absorb(at, _) | Self::BeRefused(at) | Self::Create(at, _) | Self::Transfer(at) => {
                Some(at)
            }
            Self::ShowReach | Self::BeDrained | Self::Hyperspace => None,
        }
    }
}

const fn at(x: u8, z: u8) -> Square {
    Square::new(x, z)
}

const fn task(goal: Goal, text: &'static str) -> Task {
    Task { goal, text }
}

pub const LESSONS: [Lesson; 3] = [
    Lesson {
        name: "Energy",
        tasks: &[
            task(
                Goal::Find(at(10, 3)),
                "You are a mind inside a robot, and the robot cannot walk. It can only look. Turn with {Mouse} and point at the marked tree.",
            ),
            task(
                Goal::Absorb(at(10, 3), Kind::Tree),
                "Everything here is made of energy. Absorb the tree with {Absorb}.",
            ),
            task(
                Goal::Absorb(at(3, 5), Kind::Tree),
                "Your energy, at the top left, went up by 1. Distance does not matter: absorb the other marked tree.",
            ),
            task(Goal::BeRefused(at(8, 9)), "Now try to absorb the tree up on the ledge."),
            task(
                Goal::ShowReach,
                "It failed. You can see the tree, but not the square it stands on, and you must look down on a square to use it. Press {Reach} to mark every square that you can reach.",
            ),
            task(
                Goal::Create(at(6, 6), Kind::Boulder),
                "So you need to be higher. Point at the marked square and build a boulder with {Boulder}. It costs 2.",
            ),
            task(
                Goal::Create(at(6, 6), Kind::Robot),
                "Point at the boulder and build a robot on top of it with {Robot}. It costs 3.",
            ),
            task(
                Goal::Transfer(at(6, 6)),
                "This is how you move. Point at the new robot and send your mind into it with {Transfer}.",
            ),
            task(
                Goal::Absorb(at(6, 2), Kind::Robot),
                "You are looking back at your old body. Always take it back: absorb it with {Absorb} for 3.",
            ),
            task(
                Goal::Absorb(at(8, 9), Kind::Tree),
                "Turn round, or press {UTurn}. From up here you can see the square under the tree on the ledge. Absorb it.",
            ),
        ],
        moral: "Build, transfer, take back what you left. That is how you climb.",
    },
    Lesson {
        name: "The gaze",
        tasks: &[
            task(
                Goal::Absorb(at(8, 5), Kind::Tree),
                "That is the Sentinel, on its tower. The striped squares are those it is looking at. It sleeps until your first action. Wake it: absorb the marked tree.",
            ),
            task(
                Goal::BeDrained,
                "When it notices the square that you stand on, it locks on, and then drains your energy. Stay still, and let it happen once.",
            ),
            task(
                Goal::Create(at(2, 5), Kind::Robot),
                "Drained at 0, you would die. It cannot see the marked square behind the ridge. Build a robot there with {Robot}.",
            ),
            task(Goal::Transfer(at(2, 5)), "Escape into it with {Transfer}."),
            task(
                Goal::Hyperspace,
                "You are hidden, and it is left with your old body. With nowhere to hide there is a last resort: {Hyperspace} throws you to a random square, no higher than your eye, for 3 energy. Try it.",
            ),
        ],
        moral: "In a real level the Sentinel turns. Listen for the creak, and climb while it looks away.",
    },
    Lesson {
        name: "The Sentinel",
        tasks: &[
            task(
                Goal::Create(at(6, 4), Kind::Boulder),
                "To absorb the Sentinel you must look down on the top of its tower. It is facing away. Build a boulder on the marked square with {Boulder}.",
            ),
            task(
                Goal::Create(at(6, 4), Kind::Boulder),
                "Boulders stack, half a square each. Build another on top of it.",
            ),
            task(
                Goal::Create(at(6, 4), Kind::Robot),
                "Now a robot on top, with {Robot}. The top boulder can be aimed at even from below.",
            ),
            task(Goal::Transfer(at(6, 4)), "Transfer into it with {Transfer}."),
            task(
                Goal::Absorb(at(6, 10), Kind::Sentinel),
                "Turn round and absorb the Sentinel with {Absorb}. Take what else you want first: afterwards nothing can be absorbed.",
            ),
            task(Goal::Create(at(6, 10), Kind::Robot), "Its place is yours. Build a robot on the tower with {Robot}."),
            task(Goal::Transfer(at(6, 10)), "Transfer into it with {Transfer}."),
            task(Goal::Hyperspace, "Hyperspace from the tower with {Hyperspace} to win."),
        ],
        moral: "That is the whole game.",
    },
];
