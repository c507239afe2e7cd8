//! What the game has to tell the player: shown for a few seconds, and kept in the console's log.

use std::collections::VecDeque;

use bevy::prelude::*;
use meridian_platform::PlatformNotice;

use super::{StartSystems, StayAwake};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(PreUpdate, age_notices.in_set(StartSystems::Input));
}

const LOG_LINES: usize = 500;
const MOST_PAST: usize = 50;
const MOST_SHOWN: usize = 4;
/// A message may quote a user's file or link, which can be of any length.
const LONGEST_NOTICE: usize = 400;

#[derive(Resource, Default)]
pub struct Notices {
    pub shown: VecDeque<Notice>,
    /// The latest that were shown, to be read again.
    pub past: VecDeque<String>,
    /// How many there have ever been.
    pub count: usize,
    pub log: VecDeque<String>,
}

pub struct Notice {
    pub text: String,
    pub seconds_left: f32,
}

impl Notices {
    pub fn say(&mut self, text: impl ToString) {
        let text: String = text.to_string().chars().take(LONGEST_NOTICE).collect();
        self.shown.retain(|earlier| earlier.text != text);
        let seconds_to_read = 3.0 + text.len() as f32 / 16.0;
        self.shown.push_back(Notice { text: text.clone(), seconds_left: seconds_to_read });
        if self.shown.len() > MOST_SHOWN {
            self.shown.pop_front();
        }
        self.count += 1;
        self.past.push_back(text.clone());
        if self.past.len() > MOST_PAST {
            self.past.pop_front();
        }
        self.log(text);
    }

    /// Adds a line to the console's log, and shows no notice.
    pub fn log(&mut self, text: String) {
        self.log.push_back(text);
        if self.log.len() > LOG_LINES {
            self.log.pop_front();
        }
    }
}

/// Lets any system tell the player something, without a claim on [`Notices`] that would have to be ordered.
pub trait Notify {
    fn notify(&mut self, text: impl ToString);
}

impl Notify for Commands<'_, '_> {
    fn notify(&mut self, text: impl ToString) {
        let text = text.to_string();
        self.queue(|world: &mut World| world.resource_mut::<Notices>().say(text));
    }
}

fn age_notices(
    mut commands: Commands,
    time: Res<Time>,
    mut from_platform: MessageReader<PlatformNotice>,
    mut notices: ResMut<Notices>,
) {
    for notice in &mut notices.shown {
        notice.seconds_left -= time.delta_secs();
    }
    notices.shown.retain(|notice| notice.seconds_left > 0.0);
    for PlatformNotice(text) in from_platform.read() {
        notices.say(text);
    }
    if !notices.shown.is_empty() {
        commands.trigger(StayAwake);
    }
}
