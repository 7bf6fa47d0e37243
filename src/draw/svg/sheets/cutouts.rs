//! Counters and a die to cut out. Each board's set takes half a page.

use std::f64::consts::TAU;

use super::{MARGIN, Sheet, upright};
use crate::Die;
use crate::draw::markup::put;
use crate::draw::svg::point::{Point, Tenths, point};
use crate::draw::svg::{INK, Pen};
use crate::draw::{Paper, Picture};
use crate::printable::joined;
use crate::rules::die::DieKind;

const TITLE: &str = "Counters and a die";
/// Each counter also has a number, for a photocopy or a child who cannot tell them apart.
const COLORS: [&str; 8] =
    ["#f08a7a", "#7cc4e8", "#ffd54f", "#8fd19a", "#bda6ee", "#f7b267", "#f3a6cc", "#c9c9c9"];
/// 18 mm across, which fits a square of a board of 100.
const COUNTER: f64 = 32.;
/// The side of the cube, 27 mm, and the depth of a tab for the glue.
const FACE: f64 = 97.;
const TAB: f64 = 24.;
const SPINNER: f64 = 160.;
/// The middle of the die's room, from the corner of a set.
const DIE_CENTRE: Point = point(440., 248.);

pub(crate) fn sheets(pictures: &[Picture], paper: Paper) -> Vec<Sheet> {
    let size = upright(paper);
    let sheet = |two: &[Picture]| {
        let mut svg = String::new();
        for (index, picture) in two.iter().enumerate() {
            let corner = point(MARGIN, MARGIN + index as f64 * (size.y / 2. - MARGIN / 2.));
            put!(svg, r#"<g class="cutouts" transform="translate({corner})">{}</g>"#, set(picture));
        }
        Sheet::new(size, TITLE, two[0].pen, &svg)
    };
    pictures.chunks(2).map(sheet).collect()
}

fn set(picture: &Picture) -> String {
    let (die, pen) = (picture.game.rules().die(), picture.pen);
    let mut svg = format!(r#"<text y="20" font-size="22" font-weight="bold">{TITLE}</text>"#);
    counters(&mut svg, pen);
    let (faces, throws) = one_throw(die);
    let advice = if let Some(faces) = on_a_cube(&faces) {
        cube(&mut svg, faces, pen);
        "Cut along the solid lines. Fold along the dashed ones, and glue the tabs inside."
    } else if let Some(sectors) = on_a_spinner(&faces) {
        spinner(&mut svg, &sectors, pen);
        "The die is a spinner. Hold a paper clip on the dot with a pencil, and flick it."
    } else {
        "Cut out the counters. This game's die cannot be made of paper, so bring your own."
    };
    let more = if throws > 1 { format!(" Use it {throws} times, and add.") } else { String::new() };
    put!(svg, r#"<text y="42" font-size="13">{advice}{more}</text>"#);
    svg
}

/// The faces of a single die with their weights, and how many such dice are added.
fn one_throw(die: &Die) -> (Vec<(u64, u128)>, u64) {
    match &die.0 {
        DieKind::Sum { dice, sides } => ((1..=*sides).map(|face| (face, 1)).collect(), *dice),
        DieKind::Weighted(faces) => (faces.to_vec(), 1),
    }
}

/// Ascending, if six sides give each face its chance.
fn on_a_cube(faces: &[(u64, u128)]) -> Option<[u64; 6]> {
    let total = faces.iter().fold(0u128, |sum, face| sum.saturating_add(face.1));
    let each = 6u128.is_multiple_of(total).then(|| 6 / total)?;
    let sides = faces.iter().flat_map(|&(face, weight)| vec![face; (weight * each) as usize]);
    sides.collect::<Vec<_>>().try_into().ok()
}

/// Each face with its share of the circle, if the thinnest has room for its number.
fn on_a_spinner(faces: &[(u64, u128)]) -> Option<Vec<(u64, f64)>> {
    const THINNEST: f64 = 1. / 24.;
    let total: f64 = faces.iter().map(|face| face.1 as f64).sum();
    let sectors: Vec<_> =
        faces.iter().map(|&(face, weight)| (face, weight as f64 / total)).collect();
    sectors.iter().all(|sector| sector.1 >= THINNEST).then_some(sectors)
}

fn counters(svg: &mut String, pen: Pen) {
    let pitch = 2. * COUNTER + 18.;
    for (index, color) in COLORS.into_iter().enumerate() {
        let (column, row) = ((index % 2) as f64, (index / 2) as f64);
        let centre = point(COUNTER + column * pitch, DIE_CENTRE.y + (row - 1.5) * pitch);
        put!(
            svg,
            r#"<circle class="counter" transform="translate({centre})" r="{COUNTER}" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
            pen.fill(color),
            pen.line(INK)
        );
        numeral(svg, centre, 34., index as u64 + 1);
    }
}

/// A cross of six squares, with a tab on one side of each of the seven edges that are glued.
fn cube(svg: &mut String, faces: [u64; 6], pen: Pen) {
    /// Where each face lies, ascending, so that the lowest is opposite the highest.
    const PLACES: [(u8, u8); 6] = [(0, 1), (1, 1), (1, 0), (1, 2), (3, 1), (2, 1)];
    /// The outline, clockwise: each corner, and whether the edge from it has a tab.
    const OUTLINE: [((u8, u8), bool); 11] = [
        ((0, 1), false),
        ((1, 1), true),
        ((1, 0), true),
        ((2, 0), true),
        ((2, 1), false),
        ((4, 1), true),
        ((4, 2), false),
        ((2, 2), true),
        ((2, 3), true),
        ((1, 3), true),
        ((1, 2), false),
    ];
    let origin = DIE_CENTRE - point(2., 1.5) * FACE;
    let at = |(x, y): (u8, u8)| origin + point(f64::from(x), f64::from(y)) * FACE;
    let mut cut = Vec::new();
    let mut folds = format!("M{0}h{FACE}v{FACE}h-{FACE}zM{1}v{FACE}", at((1, 1)), at((3, 1)));
    let ends = OUTLINE.iter().skip(1).map(|edge| edge.0).chain([(0, 2)]);
    for (&(from, has_tab), to) in OUTLINE.iter().zip(ends) {
        let (from, to) = (at(from), at(to));
        if has_tab {
            let along = (to - from).unit() * TAB;
            let outward = point(along.y, -along.x);
            cut.extend([from, from + outward + along, to + outward - along]);
            folds += &format!("M{from}L{to}");
        } else {
            cut.push(from);
        }
    }
    cut.push(at((0, 2)));
    let (paper, ink) = (pen.fill("#fff8e3"), pen.line(INK));
    put!(
        svg,
        r#"<path d="M{}z" fill="{paper}" stroke="{ink}" stroke-width="1.5"/>"#,
        joined(cut, "L")
    );
    put!(svg, r#"<path d="{folds}" fill="none" stroke="{ink}" stroke-dasharray="5 4"/>"#);
    for (face, place) in faces.into_iter().zip(PLACES) {
        let centre = at(place) + point(0.5, 0.5) * FACE;
        if faces[5] <= 6 { pips(svg, centre, face) } else { numeral(svg, centre, 40., face) }
    }
}

fn pips(svg: &mut String, centre: Point, count: u64) {
    let pairs = [point(1., -1.), point(1., 1.), point(1., 0.)].into_iter().take(count as usize / 2);
    let middle = (count % 2 == 1).then_some(point(0., 0.));
    for offset in pairs.flat_map(|offset| [offset, offset * -1.]).chain(middle) {
        let spot = centre + offset * (FACE / 4.);
        put!(svg, r#"<circle class="pip" transform="translate({spot})" r="9"/>"#);
    }
}

fn spinner(svg: &mut String, sectors: &[(u64, f64)], pen: Pen) {
    let at =
        |turn: f64, radius| DIE_CENTRE + point((turn * TAU).sin(), -(turn * TAU).cos()) * radius;
    let mut turn = 0.;
    for (&(face, share), color) in sectors.iter().zip(COLORS.into_iter().cycle()) {
        put!(
            svg,
            r#"<path class="sector" d="M{DIE_CENTRE}L{}A{SPINNER},{SPINNER} 0 {} 1 {}z" fill="{}" stroke="{}" stroke-width="1.5"/>"#,
            at(turn, SPINNER),
            u8::from(share > 0.5),
            at(turn + share, SPINNER),
            pen.fill(color),
            pen.line(INK)
        );
        numeral(svg, at(turn + share / 2., SPINNER * 0.8), (share * 440.).min(36.), face);
        turn += share;
    }
    put!(svg, r#"<circle transform="translate({DIE_CENTRE})" r="5"/>"#);
}

/// A 6 or a 9 has a line under it, since these are read from every side.
fn numeral(svg: &mut String, centre: Point, size: f64, number: u64) {
    let [x, y, size] = [centre.x, centre.y + size * 0.36, size].map(Tenths);
    let line = if matches!(number, 6 | 9) { r#" text-decoration="underline""# } else { "" };
    put!(
        svg,
        r#"<text x="{x}" y="{y}" font-size="{size}" font-weight="bold" text-anchor="middle"{line}>{number}</text>"#
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_cut_out_has_the_chances_of_the_die() {
        let faces = |die: &str| one_throw(&die.parse().unwrap()).0;
        assert_eq!(on_a_cube(&faces("2d6")), Some([1, 2, 3, 4, 5, 6]));
        assert_eq!(on_a_cube(&faces("1:1,5:2")), Some([1, 1, 5, 5, 5, 5]));
        assert_eq!(on_a_cube(&faces("4")), None);
        assert_eq!(on_a_spinner(&faces("1:1,6:3")), Some(vec![(1, 0.25), (6, 0.75)]));
        assert_eq!(on_a_spinner(&faces("100")), None);
    }
}
