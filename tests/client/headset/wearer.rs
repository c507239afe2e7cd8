//! Someone in a headset, who plays only by moving their head and one hand.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy_egui::egui::{Pos2, pos2};
use meridian_app::{Menu, Screen};
use meridian_core::geometry::Aim;
use meridian_core::rules::Status;
use meridian_core::task::Task;
use meridian_game::{ACTIONS, Opening};
use meridian_headset::{Hand, Panes, Side, Staging, Tracking};
use meridian_solver::{Effort, HintSearch};
use meridian_storage::Control;
use meridian_view::coordinates;
use meridian_view::render::EyePicture;

use crate::Client;

/// From the head, in metres.
const HAND: Vec3 = vec3(0.2, -0.45, -0.3);
/// As `docs/headset.md` draws the rings: whether each is in the trigger's, and where.
const PLACES: [(Control, bool, IVec2); 10] = [
    (Control::Absorb, true, ivec2(0, 0)),
    (Control::Robot, true, ivec2(0, 1)),
    (Control::Boulder, true, ivec2(0, -1)),
    (Control::Tree, true, ivec2(-1, 0)),
    (Control::Transfer, true, ivec2(1, 0)),
    (Control::UTurn, true, ivec2(-1, -1)),
    (Control::Pause, false, ivec2(0, 0)),
    (Control::Map, false, ivec2(0, 1)),
    (Control::Retro, false, ivec2(1, 1)),
    (Control::Hyperspace, false, ivec2(0, -1)),
];

/// Tells a runtime where the head and the hands are.
pub type Tracker = Box<dyn FnMut(Transform, [Option<Hand>; 2])>;

#[derive(Deref, DerefMut)]
pub(super) struct Wearer {
    #[deref]
    pub client: Client,
    pub head: Transform,
    pub hand: Hand,
    /// There is none while the hand is out of sight.
    pub side: Option<Side>,
    pub has_focus: bool,
    /// With none, the game is told directly.
    pub tracker: Option<Tracker>,
}

impl Wearer {
    pub fn new(client: Client, side: Side) -> Self {
        Self::tracked_by(None, client, side)
    }

    pub fn tracked_by(tracker: Option<Tracker>, client: Client, side: Side) -> Self {
        let hand = Hand { aim: Transform::from_translation(HAND), ..default() };
        let mut wearer = Self { client, head: default(), hand, side: Some(side), has_focus: true, tracker };
        wearer.settle();
        wearer.frames(4);
        wearer
    }

    pub fn staging(&self) -> &Staging {
        self.one()
    }

    pub fn send(&mut self) {
        let (head, hands) = (self.head, Side::BOTH.map(|side| (self.side == Some(side)).then_some(self.hand)));
        if let Some(tracker) = &mut self.tracker {
            return tracker(head, hands);
        }
        let picture = EyePicture { size: UVec2::ONE, format: TextureFormat::Rgba8UnormSrgb };
        let tracking = Tracking { head, hands, floor: -1.2, has_focus: self.has_focus, picture, frame_interval: 0.1 };
        match self.all::<Tracking>().pop() {
            Some(headset) => _ = self.app.world_mut().entity_mut(headset).insert(tracking),
            None => _ = self.app.world_mut().spawn(tracking),
        }
    }

    /// Plays on until the game has heard of the body as it now is, and has had a frame to answer.
    pub fn settle(&mut self) {
        self.send();
        let is_near = |one: Transform, other: Transform| one.to_matrix().abs_diff_eq(other.to_matrix(), 1e-3);
        let (head, hand, side) = (self.head, self.hand, self.side);
        self.until(|client| {
            let Some(tracking) = client.all::<Tracking>().first().map(|_| client.one::<Tracking>()) else {
                return false;
            };
            let is_hand = |heard: Hand| {
                is_near(heard.aim, hand.aim) && (heard.trigger, heard.tools) == (hand.trigger, hand.tools)
            };
            is_near(tracking.head, head) && side.is_none_or(|side| tracking.hand(side).is_some_and(is_hand))
        });
        self.frames(1);
    }

    pub fn step(&mut self, by: Vec3) {
        self.head.translation += by;
        self.hand.aim.translation += by;
        self.settle();
    }

    /// At a place in the room.
    pub fn point_at(&mut self, place: Vec3) {
        self.hand.aim.look_at(place, Vec3::Y);
        self.settle();
    }

    /// Brings the spot to where this gaze from the robot's eye ends.
    pub fn aim(&mut self, aim: Aim) {
        const CONVERGENCE: f32 = 8.0;
        let eye = self.staging().in_room(coordinates::place(self.session().robot().unwrap().eye()));
        let way = self.staging().world_from_room.rotation.inverse() * coordinates::direction(aim);
        let to_hand = self.hand.aim.translation - eye;
        let along = to_hand.dot(way) + (CONVERGENCE.powi(2) - to_hand.reject_from(way).length_squared()).sqrt();
        self.point_at(eye + way * along);
    }

    /// Holds a button, tips the hand by so many places of its ring, and lets go.
    pub fn choose_at(&mut self, is_trigger: bool, place: IVec2) {
        let aim = self.hand.aim;
        (self.hand.trigger, self.hand.tools) = (is_trigger, !is_trigger);
        self.settle();
        let turn = (place.as_vec2() * vec2(12.0, 8.0)).map(f32::to_radians);
        self.hand.aim.rotation *= coordinates::rotation(turn.x, turn.y);
        (self.hand.trigger, self.hand.tools) = (false, false);
        self.settle();
        self.hand.aim = aim;
        self.settle();
    }

    pub fn choose(&mut self, control: Control) {
        let (_, is_trigger, place) = PLACES.into_iter().find(|&(known, ..)| known == control).unwrap();
        self.choose_at(is_trigger, place);
    }

    pub fn point_at_point(&mut self, at: Pos2) {
        let pane = *self.one::<Panes>().far.iter().find(|pane| pane.area.contains(at)).unwrap();
        self.point_at(pane.place_of(at));
    }

    pub fn click_at_point(&mut self, at: Pos2) {
        self.point_at_point(at);
        self.choose(Control::Absorb);
        self.frames(3);
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.settle();
        let middle = self.find(name).center();
        self.click_at_point(pos2(middle.x, middle.y));
    }

    /// Does what the next hint says, if there is one.
    pub fn follow_hint(&mut self) -> Option<()> {
        self.until(|client| client.all::<Opening>().is_empty() && !client.session().is_recovering());
        let is_playing =
            self.place() == (Screen::GAME, Menu::NONE) && self.session().player().status == Status::Playing;
        let hint =
            is_playing.then(|| HintSearch::for_session(&mut self.session().duplicate(), Effort::Quick).finish())??;
        self.frames(hint.wait.0 / 5);
        self.session().robot()?;
        self.aim(hint.aim);
        self.choose(ACTIONS.into_iter().find(|&(_, action)| action == hint.action)?.0);
        Some(())
    }

    pub fn play_by_hints(&mut self) {
        (0..150).find(|_| self.follow_hint().is_none()).expect("the game ends");
    }

    pub fn win(&mut self) {
        self.play_by_hints();
        assert_eq!(self.session().player().status, Status::Won, "{}", self.refusal());
        self.until(|client| client.place().1.is_result());
        self.frames(4);
    }
}
