//! Chooses the notes, a step at a time. A figure and a tune come round again with a note or two changed, over
//! chords that wander, so the music is familiar and never quite repeats.

use meridian_core::dice::Dice;
use meridian_core::rules::Status;
use meridian_core::world::WorldName;

use super::Instrument;
use super::score::Score;
use crate::tune::interval;

#[derive(Clone, Copy, Debug)]
pub struct Mood {
    /// From 0 on the lowest ground to 1 on the highest.
    pub height: f32,
    /// From 0 with every gaze far off to 1 on the point of death.
    pub tension: f32,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub instrument: Instrument,
    /// From the instrument's own D.
    pub semitones: i32,
    pub gain: f32,
    /// From -1 at the left.
    pub pan: f32,
}

impl Strike {
    pub fn speed(&self) -> f32 {
        interval(self.semitones as f32)
    }
}

/// The heights at which voices join.
const BASS: f32 = 0.2;
const LEAD: f32 = 0.42;
const BELL: f32 = 0.72;
/// The tensions at which the pulse begins, and at which the harmony and the tune give way to it.
const UNEASY: f32 = 0.3;
const CAUGHT: f32 = 0.58;
/// A chord of D major with its ninth, rising to the octave.
const RESOLUTION: [i32; 9] = [-12, -5, 0, 2, 4, 7, 14, 16, 12];

pub struct Composer {
    score: Score,
    dice: Dice,
    step: usize,
    steps_since_win: usize,
    /// As a degree of the scale.
    chord: i32,
    /// The harp's, for each step of a bar: a degree above the chord's root, and the height from which it is played.
    figure: Vec<(i32, f32)>,
    /// The lead's, for each step of two bars: a degree, or a rest.
    tune: Vec<Option<i32>>,
}

impl Composer {
    pub fn new(world: WorldName, dice: Dice) -> Self {
        let score = Score::of(world);
        let (figure, tune) = (vec![(0, 0.0); score.steps_in_a_bar], vec![None; 2 * score.steps_in_a_bar]);
        let mut composer = Self { score, dice, step: 0, steps_since_win: 0, chord: 0, figure, tune };
        (0..composer.figure.len()).for_each(|place| composer.vary_figure(place));
        (0..composer.tune.len()).for_each(|place| composer.vary_tune(place));
        composer
    }

    pub fn step_seconds(&self, mood: Mood) -> f32 {
        self.score.step_seconds * (1.0 - 0.3 * mood.tension)
    }

    fn vary_figure(&mut self, place: usize) {
        let degree = self.dice.pick(&[0, 2, 4, 4, 7, 8, 9]).unwrap_or_default();
        self.figure[place] =
            (degree, if place == 0 { 0.0 } else { 0.4 * (place % 2) as f32 + 0.7 * self.dice.fraction() as f32 });
    }

    /// It moves mostly by step, on the beat, and rests at its end.
    fn vary_tune(&mut self, place: usize) {
        let before = self.tune[..place].iter().rev().flatten().next().copied().unwrap_or(2);
        let odds = if place == 0 {
            1.0
        } else if place + 3 > self.tune.len() {
            0.0
        } else if place.is_multiple_of(2) {
            0.7
        } else {
            0.15
        };
        let leap = self.dice.pick(&[-2, -1, -1, 1, 1, 2, 3]).unwrap_or_default();
        self.tune[place] = self.dice.chance(odds).then_some((before + leap).clamp(-3, 7));
    }

    fn begin_phrase(&mut self, mood: Mood) {
        let others: Vec<_> = self.score.chords.iter().copied().filter(|&chord| chord != self.chord).collect();
        let is_home = self.step == 0 || mood.tension > CAUGHT || self.chord != 0 && self.dice.chance(0.35);
        self.chord = if is_home { 0 } else { self.dice.pick(&others).unwrap_or_default() };
        let places = [self.figure.len(), self.tune.len()].map(|length| self.dice.below(length as u32) as usize);
        self.vary_figure(places[0]);
        self.vary_tune(places[1]);
    }

    /// The notes that begin on the next step.
    pub fn step(&mut self, mood: Mood) -> Vec<Strike> {
        let notes = match mood.status {
            Status::Playing => self.climb(mood),
            Status::Won => self.resolve(),
            Status::Lost => Vec::new(),
        };
        self.steps_since_win = if mood.status == Status::Won { self.steps_since_win + 1 } else { 0 };
        self.step += 1;
        let strike = |(instrument, semitones, gain): (Instrument, i32, f32)| {
            let width = if matches!(instrument, Instrument::Bass | Instrument::Pulse) { 0.0 } else { 0.9 };
            Strike {
                instrument,
                semitones,
                gain: gain * (0.8 + 0.2 * self.dice.fraction() as f32),
                pan: width * (self.dice.fraction() as f32 - 0.5),
            }
        };
        notes.into_iter().map(strike).collect()
    }

    fn climb(&mut self, mood @ Mood { height, tension, .. }: Mood) -> Vec<(Instrument, i32, f32)> {
        let (in_phrase, in_bar, phrase) =
            (self.step % self.tune.len(), self.step % self.figure.len(), self.step / self.tune.len());
        if in_phrase == 0 {
            self.begin_phrase(mood);
        }
        // High chords are taken an octave down, so that all lie close together.
        let (root, is_free) = (if self.chord > 3 { self.chord - 7 } else { self.chord }, tension < CAUGHT);
        let mut notes = Vec::new();
        let mut play = |is_due: bool, instrument, degree, gain| {
            notes.extend(is_due.then(|| (instrument, self.score.semitones(degree), gain)))
        };
        for (above, from) in [(0, 0.0), (4, 0.0), (9, BASS), (15, BELL)] {
            play(in_phrase == 0 && height >= from, Instrument::Pad, root + above, if above < 9 { 1.0 } else { 0.6 });
        }
        let (above, from) = self.figure[in_bar];
        play(
            height >= from && (is_free || in_bar == 0),
            Instrument::Harp,
            root + above,
            if in_bar == 0 { 0.9 } else { 0.65 },
        );
        play(height >= BASS && in_bar == 0, Instrument::Bass, root, 1.0);
        // Lower down the tune rests in every other phrase. On the first beat of a bar it takes a note of the chord.
        if let Some(degree) =
            self.tune[in_phrase].filter(|_| is_free && height >= if phrase % 2 == 0 { LEAD } else { BELL })
        {
            let is_of_chord = |degree: &i32| [0, 2, 4].contains(&(degree - root).rem_euclid(7));
            play(
                true,
                Instrument::Lead,
                (degree - 1..=degree + 1).rev().find(is_of_chord).filter(|_| in_bar == 0).unwrap_or(degree),
                1.0,
            );
        }
        let chime = self.dice.pick(&[0, 2, 4]).filter(|_| self.dice.chance(0.16));
        play(is_free && height >= BELL && chime.is_some(), Instrument::Bell, root + chime.unwrap_or_default(), 1.0);
        let every = if tension > CAUGHT {
            1
        } else if tension > (UNEASY + CAUGHT) / 2.0 {
            2
        } else {
            4
        };
        if tension > UNEASY && self.step.is_multiple_of(every) {
            // Once caught, it grinds against the semitone above.
            notes.push((
                Instrument::Pulse,
                if is_free { self.score.semitones(root) } else { i32::from(self.step % 4 == 3) },
                0.3 + 0.7 * tension,
            ));
        }
        notes
    }

    fn resolve(&self) -> Vec<(Instrument, i32, f32)> {
        let chord = [0, 7, 16].map(|semitones| (Instrument::Pad, semitones, 1.0)).into_iter().chain([(
            Instrument::Bass,
            0,
            1.0,
        )]);
        let mut notes: Vec<_> = RESOLUTION
            .get(self.steps_since_win)
            .map(|&semitones| (Instrument::Harp, semitones, 0.9))
            .into_iter()
            .collect();
        if self.steps_since_win == 0 {
            notes.extend(chord);
        } else if self.steps_since_win == RESOLUTION.len() - 1 {
            notes.extend(chord.chain([(Instrument::Lead, 0, 1.0), (Instrument::Bell, 0, 1.0)]));
        }
        notes
    }
}
