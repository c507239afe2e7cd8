//! The state as the line of JSON that other programs read: heights in squares, angles in degrees.

use meridian_core::geometry::{Aim, Height};
use meridian_core::rules::{Game, Kind, Object, Origin, Player, PlayerId, Status};
use serde::Serialize;

#[derive(Serialize)]
struct State {
    landscape: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<u32>,
    seed: u64,
    seconds: f64,
    status: Status,
    cheated: bool,
    #[serde(flatten)]
    judgement: Option<Judgement>,
    held: u32,
    digest: String,
    player: Option<PlayerState>,
    #[serde(flatten)]
    race: Option<RaceState>,
    objects: Vec<ObjectState>,
    heights: Vec<Vec<serde_json::Value>>,
}

/// What `verify` adds.
#[derive(Serialize)]
pub struct Judgement {
    pub genuine: bool,
    pub by_hand: bool,
}

#[derive(Serialize)]
struct RaceState {
    winner: Option<PlayerId>,
    /// By seat. One who is out has none.
    players: Vec<Option<PlayerState>>,
}

#[derive(Serialize)]
struct PlayerState {
    x: u8,
    z: u8,
    eye: f64,
    yaw: f64,
    pitch: f64,
    energy: u32,
}

#[derive(Serialize)]
struct ObjectState {
    kind: Kind,
    x: u8,
    z: u8,
    y: f64,
    yaw: f64,
}

/// `gaze` is where the first player looks, if that is not where their robot last faced.
pub fn state_json(game: &Game, gaze: Option<Aim>) -> String {
    judged_state_json(game, gaze, None)
}

/// The state as `verify` prints it, with whether it is a genuine win.
pub fn judged_state_json(game: &Game, gaze: Option<Aim>, judgement: Option<Judgement>) -> String {
    // A race reads the same from every seat.
    let gaze = gaze.filter(|_| !game.is_race());
    let snapshot = game.snapshot();
    let player = game.player(game.winner().filter(|_| game.is_race()).unwrap_or(PlayerId::FIRST));
    let robot = player.and_then(|player| game.object(player.robot));
    let describe = |object: Object| {
        let own_gaze = gaze.filter(|_| Some(object) == robot);
        let yaw = own_gaze.map_or(object.yaw_at(game.watch_time()), |gaze| gaze.yaw);
        let x = object.square.x;
        let z = object.square.z;
        let y = object.feet.squares();
        ObjectState { kind: object.kind, x, z, y, yaw: tidy(yaw.degrees()) % 360.0 }
    };
    let describe_player = |player: Player| {
        let robot = game.object(player.robot)?;
        let ObjectState { x, z, yaw, .. } = describe(robot);
        let pitch = tidy(gaze.unwrap_or(robot.aim).pitch.signed_degrees());
        Some(PlayerState { x, z, eye: (robot.feet + Height::EYE).squares(), yaw, pitch, energy: player.energy })
    };
    let describe_racer = |player: Player| describe_player(player).filter(|_| player.status != Status::Lost);
    let state = State {
        landscape: game.origin().to_string(),
        edition: if let Origin::Ascent(stage) = game.origin() { Some(stage.edition().number()) } else { None },
        seed: game.origin().seed(),
        seconds: game.now().seconds(),
        status: if game.is_race() { snapshot.status() } else { game.status(PlayerId::FIRST) },
        judgement,
        cheated: game.is_cheated(),
        held: game.held_energy(),
        digest: snapshot.digest().to_string(),
        player: player.and_then(describe_player),
        race: game
            .is_race()
            .then(|| RaceState { winner: game.winner(), players: game.players().map(describe_racer).collect() }),
        // What is vanishing has paid its energy, so the objects listed always add up.
        objects: game.objects().filter(|object| !object.is_vanishing()).map(describe).collect(),
        heights: game.board().terrain().rows().map(|row| row.iter().map(|&at| corner(at)).collect()).collect(),
    };
    serde_json::to_string(&state).expect("plain data cannot fail to serialise")
}

/// An angle as it was typed, without the noise of its trip through 32 bits.
fn tidy(degrees: f64) -> f64 {
    (degrees * 1e6).round() / 1e6
}

fn corner(height: Height) -> serde_json::Value {
    if height.0 % 8 == 0 { (height.0 / 8).into() } else { height.squares().into() }
}
