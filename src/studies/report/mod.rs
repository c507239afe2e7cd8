//! One HTML page of curves, lands and plots, which needs no other file and runs no script.

mod chart;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use meridian_core::difficulty::{CurveKey, Level};
use meridian_core::generate::Generator;
use meridian_solver::Cause;
use strum::VariantArray;

use self::chart::Chart;
use super::{Measure, Survey, Tally, sketch};

/// All that is known of one set of curves.
pub struct Evidence<'a> {
    pub name: &'a str,
    pub average: &'a Survey,
    pub campaign: Option<&'a Survey>,
}

const INKS: [&str; 2] = ["#84dcff", "#ffcc66"];
const LANDS: [u32; 4] = [1, 30, 60, 100];

/// From Okabe and Ito's set, which people with any colour vision can tell apart.
pub fn cause_colour(cause: Cause) -> [u8; 3] {
    match cause {
        Cause::DrainedOpening => [240, 228, 66],
        Cause::DrainedClimb => [213, 94, 0],
        Cause::Meanie => [204, 121, 167],
        Cause::Stranded => [0, 158, 115],
        Cause::BadHyperspace => [86, 180, 233],
        Cause::GaveUp => [153, 153, 153],
    }
}

fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// For one set, or for A against B. The lands are those of this seed.
pub fn report(sets: &[Evidence], player: &str, seed: u64) -> String {
    let names: Vec<_> = sets.iter().map(|set| set.name).collect();
    let title = format!("Meridian: {}", names.join(" against "));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { "Meridian" }
                p.sets { @for (set, ink) in sets.iter().zip(INKS) { (key(ink, set.name)) } }
                p { "Played by the model player " b { (player) } ". No model has been checked against people." }
                (difficulty(sets))
                h2 { "How the games were lost" }
                p { @for &cause in Cause::VARIANTS { (key(&hex(cause_colour(cause)), cause.words())) } }
                .plots { @for set in sets { (causes(set)) } }
                h2 { "The lands, on seed " (seed) }
                @for set in sets { .lands { @for number in LANDS { (land(set, Level::clamped(number), seed)) } } }
                h2 { "The curves" }
                .curves { @for &key in CurveKey::VARIANTS { (curve(sets, key)) } }
                h2 { "The figures" }
                @for set in sets { (figures(set)) }
            }
        }
    };
    page.into_string() + "\n"
}

fn key(colour: &str, name: &str) -> Markup {
    html! { span.key { i style={ "background:" (colour) } {} (name) } }
}

fn difficulty(sets: &[Evidence]) -> Markup {
    let plot = |measure: Measure| {
        let estimates = |survey: &Survey| -> Vec<_> {
            survey.tallies.iter().filter_map(|(&level, tally)| Some((level, tally.estimate(measure)?))).collect()
        };
        let means = sets.iter().flat_map(|set| estimates(set.average)).map(|(_, mean)| mean.value * 1.2);
        let dots = sets.iter().filter_map(|set| set.campaign).flat_map(estimates).map(|(_, dot)| dot.value * 1.05);
        let highest = means.chain(dots);
        let chart = Chart::large(0.0, if measure == Measure::WinRate { 100.0 } else { highest.fold(1.0, f64::max) });
        chart.figure(&measure.to_string(), html! {
            @for (set, ink) in sets.iter().zip(INKS) {
                @let average = estimates(set.average);
                (chart.band(&average, ink))
                (chart.line(average.iter().map(|(level, estimate)| (*level, estimate.value)), ink))
                @for (level, estimate) in set.campaign.into_iter().flat_map(estimates) { (chart.dot(level, estimate.value, ink)) }
            }
        })
    };
    html! {
        h2 { "Difficulty" }
        p {
            "A line is the mean of " (Survey::SEEDS) " seeds of every tenth level, with its 95% interval. "
            "A dot is the one seed that Endless plays, tried " (Survey::ENDLESS_TRIES) " times. Minutes and close calls are of the games that were won."
        }
        .plots { @for &measure in Measure::VARIANTS { (plot(measure)) } }
    }
}

fn causes(set: &Evidence) -> Markup {
    let chart = Chart::large(0.0, 100.0);
    let share = |tally: &Tally, causes: &[Cause]| {
        100.0 * f64::from(causes.iter().map(|&cause| tally.lost_by(cause)).sum::<u32>()) / f64::from(tally.games)
    };
    chart.figure(
        &format!("{}: % of games", set.name),
        html! {
            @for (&level, tally) in &set.average.tallies {
                @for (index, &cause) in Cause::VARIANTS.iter().enumerate() {
                    @let span = [index, index + 1].map(|end| share(tally, &Cause::VARIANTS[..end]));
                    (chart.bar(level, span, &hex(cause_colour(cause))))
                }
            }
        },
    )
}

fn land(set: &Evidence, level: Level, seed: u64) -> Markup {
    let path = |corners: &[[f32; 2]]| {
        let corners: Vec<_> = corners.iter().map(|[x, y]| format!("{:.0} {:.0}", x * 400.0, y * 400.0)).collect();
        format!("M{}z", corners.join(" "))
    };
    html! {
        figure {
            @match Generator::default().level(&set.average.curves, level, seed) {
                Ok(made) => svg.land viewBox="-400 -310 800 590" role="img" aria-label={ "Level " (level) } {
                    @for facet in sketch(&made.landscape, 0.6, 0.55) { path d=(path(&facet.corners)) color=(hex(facet.colour)) {} }
                },
                Err(unplayable) => p { (unplayable) },
            }
            figcaption { (set.name) ", level " (level) }
        }
    }
}

fn curve(sets: &[Evidence], key: CurveKey) -> Markup {
    let points = sets.iter().flat_map(|set| set.average.curves[key].points()).map(|point| point[1]);
    let chart = Chart::small(key.range().start().min(0.0), points.fold(0.8, f64::max) * 1.15);
    chart.figure(
        &format!("{} ({})", key.label(), key.unit()),
        html! {
            @for (set, ink) in sets.iter().zip(INKS) {
                (chart.line(Level::all().map(|level| (level, set.average.curves[key].value(level.difficulty()))), ink))
            }
        },
    )
}

fn figures(set: &Evidence) -> Markup {
    let cell =
        |tally: &Tally, measure: Measure| tally.estimate(measure).map_or("none".into(), |at| measure.format(at.value));
    html! {
        h3 { (set.name) }
        .scrolls { table {
            tr {
                th { "Level" } th { "Games" }
                @for measure in Measure::VARIANTS { th { (measure) } }
                @for cause in Cause::VARIANTS { th { (cause.words()) } }
                th { "No landscape" }
            }
            @for (level, tally) in &set.average.tallies {
                tr {
                    th { (level) } td { (tally.games) }
                    @for &measure in Measure::VARIANTS { td { (cell(tally, measure)) } }
                    @for &cause in Cause::VARIANTS { td { (tally.lost_by(cause)) } }
                    td { (tally.unmade()) }
                }
            }
        } }
        details { summary { "As a curves file" } pre { (set.average.curves.to_short_toml()) } }
    }
}
