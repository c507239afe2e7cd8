//! What the HUD has to say. `[A]` in a text is a key.

use bevy::prelude::*;
use meridian_app::{ReturnStack, Scripted};
use meridian_audio::Captions;
use meridian_core::difficulty::{Level, Preset, Stage};
use meridian_core::generate::{Daily, LandscapeId, LevelCurves};
use meridian_core::geometry::Height;
use meridian_core::rules::{Effect, Event, Kind, LockStage, Origin, Refusal, Status, Threat};
use meridian_core::session::Session;
use meridian_game::{
    ACTIONS, ActionRefused, Advice, GameEvent, GameMode, Ghost, Opening, Shown, Target, Teaching, ViewOptions,
    is_editors_trial, lacking, words_for,
};
use meridian_input::{Device, Pointer, Prompts};
use meridian_storage::{Control, Settings};
use meridian_widgets::standings::Standing;
use meridian_widgets::{lead_over, sentence, title_of};

#[derive(Component, Default)]
pub struct HudText {
    /// The landscape, and then a smaller line about it.
    pub place: [String; 2],
    pub warning: Option<String>,
    /// How the race with a ghost stands, and whether the player is behind. It holds anybody's name.
    pub race: Option<(String, bool)>,
    /// Of a race between players.
    pub standings: Vec<Standing>,
    /// What is under the sights, and then what can be done with it.
    pub target: [String; 2],
    /// From 1 down to 0, as what the target says is learned.
    pub target_opacity: f32,
    /// Why the last action was refused, and the seconds that it has left.
    pub refusal: Option<(String, f32)>,
    /// A lesson's tip, a hint or the goal: its heading and its text.
    pub card: Option<[String; 2]>,
    pub captions: Vec<String>,
    pub keys: Option<String>,
}

impl HudText {
    pub fn target_text(&self, separator: &str) -> Option<String> {
        let parts: Vec<_> = self.target.iter().map(String::as_str).filter(|text| !text.is_empty()).collect();
        (!parts.is_empty()).then(|| parts.join(separator))
    }
}

fn warning(threat: &Threat) -> String {
    let seconds = threat.left.seconds().ceil();
    match threat.stage {
        LockStage::LockedOn => format!("LOCKED ON: draining starts in {seconds}"),
        LockStage::Draining => "BEING DRAINED: move, or hide".into(),
        LockStage::HalfSeen => format!("HALF SEEN: a tree may turn meanie in {seconds}"),
        LockStage::Hunted { .. } => "A MEANIE IS TURNING TO YOU: absorb it, or move".into(),
    }
}

pub fn describe_game(
    shown: Shown<(&Session, &GameMode, &Captions, Option<&Ghost>, &mut HudText)>,
    settings: Res<Settings>,
) {
    let (session, &mode, captions, ghost, mut words) = shown.into_inner();
    let (game, origin) = (session.game(), session.game().origin());
    let curves = match (session.landscape().curves(), session.landscape()) {
        (Some(LevelCurves::Preset(Preset::Standard)), _) => None,
        (None, LandscapeId::Unknown(_)) => Some("tuned curves".into()),
        (None, LandscapeId::Made(made)) => {
            Some(&made.design().author).filter(|author| !author.is_empty()).map(|author| format!("by {author}"))
        }
        (None, landscape) => landscape.key().variant.map(|variant| variant.to_string()),
        (Some(LevelCurves::Preset(preset)), _) => Some(format!("{} curves", preset.name())),
        _ => Some("tuned curves".into()),
    };
    let remarks = [
        match Daily::of(session.landscape().key()) {
            Some(day) => Some(day.weekday().into()),
            None => matches!(origin, Origin::Level { .. }).then(|| format!("seed {}", origin.seed())),
        },
        if mode == GameMode::Trial { Some("trial".into()) } else { curves },
        game.is_retuned().then(|| "retuned".into()),
        game.is_cheated().then(|| "cheated".into()),
        session
            .robot()
            .filter(|_| settings.figures)
            .map(|robot| format!("eye at {}", (robot.feet + Height::EYE).squares())),
    ];
    words.place =
        [sentence(&title_of(session.landscape())), remarks.into_iter().flatten().collect::<Vec<_>>().join(" · ")];
    words.warning = session.threats().first().map(warning);
    words.race = ghost.map(|ghost| (lead_over(&ghost.name, ghost.lead(game.now())), ghost.lead(game.now()) <= -0.5));
    words.captions = captions.0.iter().map(|(caption, _)| caption.clone()).collect();
}

pub fn describe_target(
    shown: Shown<(Entity, &Session, &Target, &ViewOptions, &mut HudText)>,
    (stack, time, prompts): (Res<ReturnStack>, Res<Time>, Prompts),
    (mut refused, mut events): (MessageReader<ActionRefused>, MessageReader<GameEvent>),
) {
    let (entity, session, target, view, mut words) = shown.into_inner();
    let is_heard =
        GameEvent::of_player(entity, session, &mut events).iter().any(|event| matches!(event, Event::Heard { .. }));
    let fresh = refused.read().filter(|refusal| refusal.game == entity).last().map(|refusal| refusal.reason.as_str());
    let fresh = fresh.or(is_heard.then_some("HEARD: your haste has turned them to you"));
    let fresh = fresh.map(|reason| (sentence(&prompts.fill(reason)), 2.0 + reason.len() as f32 / 30.0));
    words.refusal = fresh.or(words
        .refusal
        .take()
        .map(|(why, left)| (why, left - time.delta_secs()))
        .filter(|(_, left)| *left > 0.0));
    let game = session.game();
    let name = |kind: Kind| sentence(&kind.to_string());
    let (figures, newness) = (prompts.settings.figures, |control| prompts.newness(control));
    let newest = [Control::Absorb, Control::Boulder, Control::Robot, Control::Transfer]
        .map(newness)
        .into_iter()
        .fold(0.0, f32::max);
    words.target_opacity = if figures { 1.0 } else { (0.4 + newest).min(1.0) };
    words.target = match (target.square, target.pointed) {
        _ if !stack.is_playing() || view.map || newest == 0.0 && !figures => default(),
        (Err(Refusal::Slope), _) if newness(Control::Robot) < 0.7 => default(),
        (Err(Refusal::Sky), _) => default(),
        (Err(Refusal::Slope), _) => [String::new(), "A slope: only flat squares can be used".into()],
        (Err(refusal), pointed) => {
            [pointed.map_or_else(String::new, |object| name(object.kind)), sentence(&refusal.to_string())]
        }
        (Ok(square), _) => {
            let top = game.top(square).filter(|top| !top.is_vanishing());
            let feet =
                top.filter(|top| top.kind.lift().is_none()).map_or(game.board().platform(square), |top| Some(top.feet));
            let (eye, own) = (
                feet.unwrap_or_default() + Height::EYE,
                session.robot().map_or(Height(0), |robot| robot.feet + Height::EYE),
            );
            let what = top.map_or_else(|| "Square".into(), |top| name(top.kind));
            [
                if figures {
                    format!("{what} {square} · eye there {} ({:+})", eye.squares(), (eye - own).squares())
                } else {
                    String::new()
                },
                choices(session, target, &prompts, |control| newness(control) > 0.0),
            ]
        }
    };
}

/// Asks the same check as the action would, so the two cannot disagree.
fn choices(session: &Session, target: &Target, prompts: &Prompts, is_new: impl Fn(Control) -> bool) -> String {
    let checked = ACTIONS.into_iter().filter(|&(control, action)| action.needs_sights() && control != Control::Tree);
    let checked: Vec<_> = checked.map(|(control, action)| (control, session.check(target.aim, action))).collect();
    let allowed = checked.iter().filter(|(control, _)| is_new(*control)).filter_map(|&(control, outcome)| {
        let deed = match outcome.ok()? {
            Effect::Absorb(object) => format!("absorb +{}", session.game().worth(object.square)),
            Effect::Create { kind, .. } => format!("{kind} -{}", kind.energy()),
            _ => "transfer".into(),
        };
        Some(if prompts.device() == Device::Touch { deed } else { format!("[{}] {deed}", prompts.key(control)) })
    });
    let allowed: Vec<_> = allowed.collect();
    let is_telling = |refusal: &Refusal| {
        !matches!(
            refusal,
            Refusal::NothingToAbsorb | Refusal::Tower | Refusal::Busy | Refusal::Arriving | Refusal::NoRobot
        )
    };
    let why_not = checked
        .iter()
        .filter_map(|(_, outcome)| outcome.err())
        .find(is_telling)
        .filter(|_| checked.iter().all(|at| at.1.is_err()));
    why_not.map_or_else(|| allowed.join("    "), |refusal| sentence(&refusal.to_string()))
}

type Advised<'a> = (&'a Session, &'a ViewOptions, Option<&'a Teaching>, Option<&'a Advice>, Has<Opening>);

pub fn choose_card(
    shown: Shown<(Advised, &mut HudText)>,
    (stack, prompts, pointer): (Res<ReturnStack>, Prompts, Single<&Pointer>),
    scripted: Option<Res<Scripted>>,
) {
    let ((session, view, teaching, advice, is_opening), mut words) = shown.into_inner();
    let game = session.game();
    let is_first_level = matches!(game.origin(), Origin::Level { level: Level::FIRST, .. });
    let stage = if let Origin::Ascent(stage) = game.origin() { Some(stage) } else { None };
    let begin = match prompts.device() {
        Device::Keys => "Any key begins",
        Device::Pad => "Any button begins",
        Device::Touch => "Touch to begin",
    };
    let card = |heading: &str, text: &str| Some([heading.into(), prompts.fill(text)]);
    words.card = match (advice.and_then(|advice| advice.text(session)), teaching.and_then(|teaching| teaching.tip)) {
        _ if !stack.is_playing() || session.player().status != Status::Playing => None,
        _ if is_opening && let Some(stage) = stage => card(&words.place[0], &stage.plan().line),
        (Some(advice), _) => card("", &advice),
        _ if is_opening && !is_first_level => card(&words.place[0], begin),
        _ if view.map && !is_opening => card("", "Time runs on. {Map} goes back"),
        (_, Some(tip)) => card("", &words_for(tip)),
        _ if session.robot().is_some_and(|robot| game.board().pile(robot.square).tower) => {
            card("", "Hyperspace with {Hyperspace} to win")
        }
        _ if game.is_sentinel_absorbed() => {
            card("", "Build a robot on the tower, transfer to it, and hyperspace with {Hyperspace}")
        }
        _ if is_first_level && session.playthrough().commands().len() < 4 => {
            card("", "Climb until you look down on the Sentinel's tower, absorb it, and hyperspace from there")
        }
        _ => None,
    };
    let needs_click = **pointer == Pointer::Free && prompts.device() == Device::Keys && scripted.is_none();
    words.keys = if !stack.is_playing() || prompts.device() == Device::Touch {
        None
    } else if needs_click {
        Some("[Click] to look with the mouse".into())
    } else if **pointer == Pointer::Refused && prompts.device() == Device::Keys {
        Some("[Drag] to look: the mouse could not be locked".into())
    } else if is_editors_trial(session) {
        Some(prompts.fill("{Editor} back to the editor"))
    } else if stage == Some(Stage::FIRST) && !prompts.settings.always_prompt {
        Some(prompts.fill("{Pause} pause, and every key"))
    } else {
        use Control::*;
        let strip =
            [Absorb, Boulder, Robot, Transfer, Hint, Retro, Pause, Map, Reach, UTurn, Rewind, Tuning, Hyperspace];
        let entry = |control: Control| {
            Some(format!("[{}]\u{a0}{}", prompts.keys(control).next()?, control.brief().replace(' ', "\u{a0}")))
        };
        // A few at a time, so that each that is learned makes way for the next.
        let unlearned = strip
            .into_iter()
            .filter(|control| prompts.newness(*control) > 0.0 && !lacking(session, None).contains(control))
            .filter_map(entry);
        let shown: Vec<_> = unlearned.take(if prompts.settings.always_prompt { strip.len() } else { 7 }).collect();
        // A race may be the first that a friend sees of the game.
        let is_early = is_first_level || game.is_race() || stage.is_some_and(|stage| stage.world() == 0);
        Some(shown.join("    ")).filter(|keys| !keys.is_empty() && (is_early || prompts.settings.always_prompt))
    };
}
