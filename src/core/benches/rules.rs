//! The speed of everything that needs no window. `docs/performance.md` holds the figures.
//!
//! Every sample of a benchmark does the same work, so on a busy machine the fastest is the one to read.

use std::time::{Duration, Instant};

use divan::counter::ItemsCount;
use divan::{AllocProfiler, Bencher};
use meridian::internals::*;

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// A sample of generation is the mean of this many landscapes.
const SEEDS: u32 = 50;
const RAYS: u32 = 100_000;

fn main() {
    divan::main();
}

fn level(number: u32) -> Landscape {
    Generator::default().level(&Curves::default(), Level::clamped(number), 0).unwrap().landscape
}

/// From an eye on one random flat square to the middle of another: too many pairs for the processor
/// to learn their branches.
#[divan::bench(args = [1, 55, 100], sample_size = RAYS, sample_count = 30)]
fn line_of_sight(bencher: Bencher, number: u32) {
    let (game, mut dice) = (Game::new(&level(number)), Dice::new(0, number, "rays"));
    let flat: Vec<_> = game.board().terrain().flat_squares().collect();
    let mut point = |lift| dice.pick(&flat).map(|(square, floor)| square.centre(floor + lift)).unwrap();
    let rays: Vec<_> = (0..RAYS).map(|_| (point(Height::EYE), point(Height(0)))).collect();
    let (board, mut rays) = (game.board(), rays.iter().copied().cycle());
    bencher.bench_local(|| rays.next().map(|(eye, feet)| board.is_clear(eye, feet, Cover::WithTrees)));
}

fn of_size(size: u8) -> Curves {
    Curves::parse("sized", &format!("version = 1\nsize.points = [[0, {size}]]")).unwrap()
}

fn generate(bencher: Bencher, curves: &Curves, number: u32) {
    let (mut generator, mut seeds) = (Generator::default(), (0..SEEDS.into()).cycle());
    bencher.bench_local(|| drop(generator.level(curves, Level::clamped(number), seeds.next().unwrap()).unwrap()));
}

#[divan::bench(args = [1, 55, 100], sample_size = SEEDS, sample_count = 40)]
fn generate_level(bencher: Bencher, number: u32) {
    generate(bencher, &Curves::default(), number);
}

#[divan::bench(args = [1, 55, 100], sample_size = SEEDS, sample_count = 10)]
fn generate_level_of_100_squares_a_side(bencher: Bencher, number: u32) {
    generate(bencher, &of_size(100), number);
}

/// One landscape a sample, since the profiler divides the most memory held by a sample's size.
#[divan::bench(args = [31, 100], sample_size = 1, sample_count = SEEDS)]
fn generation_memory(bencher: Bencher, size: u8) {
    generate(bencher, &of_size(size), 55);
}

#[divan::bench(sample_size = 1, sample_count = 10)]
fn generate_every_classic_with_its_codes() {
    let mut generator = Generator::default();
    for number in ClassicNumber::within(ClassicNumber::FIRST..=ClassicNumber::LAST_DECIMAL) {
        divan::black_box(generator.classic(number));
    }
}

/// A sample is the mean of 20 seeds of every tenth level. No model is the bot, at 3 s an action.
#[divan::bench(args = [None, Some(Model::Novice), Some(Model::Practised), Some(Model::Expert), Some(Model::Rusher)], sample_size = 220, sample_count = 5)]
fn whole_game(bencher: Bencher, model: Option<Model>) {
    let start = |level, seed| {
        Snapshot::at_start(&Generator::default().level(&Curves::default(), level, seed).unwrap().landscape)
    };
    let starts: Vec<_> =
        (100..120).flat_map(|seed| Level::every_tenth().map(move |level| start(level, seed))).collect();
    let mut starts = starts.iter().cycle();
    bencher.bench_local(|| match (starts.next().unwrap(), model) {
        (start, Some(model)) => ModelPlayer::new(start, model.skill(), 1).finish().outcome,
        (start, None) => Bot::new(start, Pace::HUMAN).finish(),
    });
}

fn level_start(number: u32) -> Snapshot {
    Snapshot::at_start(&level(number))
}

/// What the editor does after a stroke, until it has a verdict or says that it has none yet.
#[divan::bench(args = [1, 55, 100], sample_size = 1, sample_count = 20)]
fn review_to_first_verdict(bencher: Bencher, number: u32) {
    let answer = |start| review(start).flatten().find(|found| found.verdict != Verdict::Searching);
    bencher.with_inputs(|| level_start(number)).bench_local_values(answer);
}

#[divan::bench(args = [1, 55, 100], sample_size = 1, sample_count = 3)]
fn review_to_the_end(bencher: Bencher, number: u32) {
    bencher.with_inputs(|| level_start(number)).bench_local_values(|start| review(start).count());
}

/// The figure to read is the slowest, since a browser cannot stop within a step.
#[divan::bench(args = [1, 55, 100], sample_size = 1, sample_count = 2000)]
fn review_step(bencher: Bencher, number: u32) {
    let mut steps = std::iter::repeat_n(level_start(number), 2000).flat_map(review);
    bencher.bench_local(|| steps.next());
}

/// A game with eight scanners.
#[derive(Clone, Copy, Debug)]
enum Watch {
    /// Level 100, where none can see the player, so that all eight scan for ever.
    Hidden,
    /// The same, high on a stack that all can see, where each in turn locks on and drains.
    Exposed,
    /// Landscape 9999, high on a stack.
    Classic,
}

impl Watch {
    const ALL: [Self; 3] = [Self::Hidden, Self::Exposed, Self::Classic];

    /// A minute in the open drains more energy than any landscape has.
    fn ticks(self) -> u32 {
        Tick::PER_SECOND * if matches!(self, Self::Hidden) { 600 } else { 60 }
    }

    /// The scanners wake together, so that their scans fall on the same ticks.
    fn start(self) -> Game {
        let mut landscape = match self {
            Self::Hidden | Self::Exposed => level(100),
            Self::Classic => Generator::default().classic(ClassicNumber::LAST_DECIMAL).landscape,
        };
        for piece in &mut landscape.pieces {
            if let Role::Scanner { first_delay, .. } = &mut piece.role {
                *first_delay = Tick(1);
            }
        }
        let mut game = Game::new(&landscape);
        assert_eq!(game.scanners_at_start(), 8);
        let start = landscape.pieces.iter().find(|piece| piece.role == Role::Player).unwrap().square;
        let (square, boulders) = if matches!(self, Self::Hidden) { (hiding_place(&game), 0) } else { (start, 30) };
        let cheats = [Cheat::Teleport { square, boulders }, Cheat::Energy(Cheat::MOST_ENERGY)];
        for action in cheats.map(Action::Cheat).into_iter().chain([Action::UTurn]) {
            game.submit(Command { tick: Tick(0), player: PlayerId::FIRST, aim: Aim::default(), action }).unwrap();
        }
        game
    }
}

fn hiding_place(game: &Game) -> Square {
    let board = game.board();
    let is_hidden = |&(square, floor): &(Square, Height)| {
        game.objects().filter(|object| object.kind.is_scanner()).all(|scanner| {
            board.exposure(scanner.eye(), square, floor, Cover::WithoutTrees) == Exposure::NONE
                && !board.is_clear(scanner.eye(), square.centre(floor + Height::EYE), Cover::WithoutTrees)
        })
    };
    board.terrain().flat_squares().find(is_hidden).unwrap().0
}

fn step(game: &mut Game) {
    game.advance_to(game.now() + Tick(1));
    divan::black_box(game.take_events());
}

/// One tick at a time, as the window plays it. An item is a second of the game, so the rate is
/// the speed against real time.
#[divan::bench(args = Watch::ALL, sample_size = 1, sample_count = 30)]
fn play(bencher: Bencher, watch: Watch) {
    let seconds = ItemsCount::new(watch.ticks() / Tick::PER_SECOND);
    bencher.counter(seconds).with_inputs(|| watch.start()).bench_local_refs(|game| {
        (0..watch.ticks()).for_each(|_| step(game));
        assert_eq!(game.now(), Tick(watch.ticks()));
    });
}

/// The tick of that game that only one in a thousand is slower than.
#[divan::bench(args = Watch::ALL, sample_size = 1, sample_count = 30)]
fn slow_tick(bencher: Bencher, watch: Watch) {
    // A tick is ranked by its best of several runs, so that an interruption does not pass for work.
    let mut times: Vec<_> = (0..watch.ticks()).map(|tick| (Duration::MAX, Tick(tick))).collect();
    for _ in 0..5 {
        let mut game = watch.start();
        for (best, _) in &mut times {
            let start = Instant::now();
            step(&mut game);
            *best = start.elapsed().min(*best);
        }
    }
    times.sort_unstable();
    let (_, slow) = times[times.len() * 999 / 1000];
    let played_up_to_it = || {
        let mut game = watch.start();
        game.advance_to(slow);
        game
    };
    bencher.with_inputs(played_up_to_it).bench_local_refs(step);
}

/// The figure to read is the most memory that was held at once. The same five levels come round
/// again, so that a larger one cannot pass for a leak.
#[divan::bench(args = [5, 10, 100], sample_size = 1, sample_count = 1)]
fn play_levels_in_a_row(count: usize) {
    let mut console = TestConsole::new(Session::start(LandscapeId::Lesson(1)).unwrap(), LevelCurves::STANDARD);
    for number in [1, 25, 50, 75, 100].into_iter().cycle().take(count) {
        for line in [&format!("level {number}"), "hyperspace", "wait 60"] {
            console.execute(ConsoleCommand::parse(line).unwrap().unwrap()).unwrap().ok();
        }
    }
}

fn run(console: &mut TestConsole, script: &str) {
    for line in script.lines() {
        console.execute(ConsoleCommand::parse(line).unwrap().unwrap()).unwrap().unwrap();
    }
}

/// High on a stack in level 100, with energy to be drained for days, on land that soon fills with trees.
fn drained_for_ever() -> TestConsole {
    let origin = Origin::Level { level: Level::LAST, seed: 0 };
    let session = Session::start(LandscapeId::new(origin, LevelCurves::STANDARD)).unwrap();
    let Square { x, z } = session.robot().unwrap().square;
    let mut console = TestConsole::new(session, LevelCurves::STANDARD);
    run(&mut console, &format!("cheat teleport {x} {z} 30\ncheat energy 1000000\nuturn"));
    console
}

#[divan::bench(args = [864, 8640, 86_400], sample_size = 1, sample_count = 5)]
fn long_wait(bencher: Bencher, seconds: u32) {
    bencher.with_inputs(drained_for_ever).bench_local_refs(|console| run(console, &format!("wait {seconds}")));
}

#[divan::bench(args = [1000, 10_000, 100_000], sample_size = 1, sample_count = 5)]
fn many_commands(bencher: Bencher, count: usize) {
    let script = "uturn\nwait 0.1\n".repeat(count);
    bencher.with_inputs(drained_for_ever).bench_local_refs(|console| run(console, &script));
}

/// The figure to read is the slowest. Each sample goes back by another amount, and so lands at
/// another distance from a checkpoint, from the game's end to its start.
#[divan::bench(args = ["ten days hidden", "a day drained", "99,000 commands"], sample_size = 1, sample_count = 100)]
fn rewind(bencher: Bencher, game: &str) {
    let mut console = drained_for_ever();
    let Square { x, z } = hiding_place(console.session.game());
    let script = match game {
        "ten days hidden" => format!("cheat teleport {x} {z} 0\nwait 863999"),
        "a day drained" => "wait 86400".into(),
        _ => "uturn\nwait 0.1\n".repeat(99_000),
    };
    run(&mut console, &script);
    let step = console.session.game().now().seconds() / 100.37;
    bencher.bench_local(|| run(&mut console, &format!("rewind {step}")));
}
