//! The ladders and snakes of a board. Ladders lie over the snakes' bodies, and a head steps aside
//! from a ladder on its square, so no snake hides a ladder's end.

use super::clutter::Clutter;
use super::layout::{CELL, Layout};
use super::point::{Point, point};
use super::snake::{self, SKINS, Spine};
use super::{Medium, Pen, group};
use crate::board::Jump;
use crate::draw::markup::put;

/// Where a ladder and a snake meet one square, each steps aside by this much.
const ASIDE: Point = point(13., -3.);

/// A jump, with the points at which it is drawn.
#[derive(Clone, Copy)]
struct Span {
    square: u64,
    from: Point,
    to: Point,
}

/// `opacity` is that of the jumps on a roomy board.
pub(super) fn draw(svg: &mut String, layout: Layout, opacity: f64, pen: Pen, medium: Medium) {
    let ladders = spans(layout, true);
    let snakes = spans(layout, false);

    // The more of the board that jumps would cover, the slimmer and fainter they are.
    let ink: f64 = ladders.iter().chain(&snakes).map(|span| (span.to - span.from).length()).sum();
    let crowding = ink * CELL / (layout.cell.x * layout.cell.y) / layout.game.last() as f64;
    let size = (1.3 - 0.4 * crowding).clamp(0.5, 1.);
    let faded = opacity * (1.25 - 0.25 * crowding).clamp(0.45, 1.);
    let opacity = if pen == Pen::Outline { 1. } else { faded };
    let attributes =
        |span: &Span| format!(r#"class="jump" data-from="{}" opacity="{opacity:.2}""#, span.square);

    let mut clutter = clutter(layout, &ladders, &snakes);
    let mut heads = String::new();
    for (span, skin) in snakes.iter().zip(skins(&snakes)) {
        let spine = Spine::clearest(span.from, span.to, &clutter);
        for spot in spine.points() {
            clutter.add(spot, 14., 1);
        }
        group(svg, &attributes(span), |svg| {
            snake::body(svg, spine, SKINS[skin], size, pen);
            // A page fades each jump as one group.
            let layer = if medium == Medium::Page { svg } else { &mut heads };
            snake::head(layer, spine, SKINS[skin], size, pen);
        });
    }
    for span in &ladders {
        group(svg, &attributes(span), |svg| ladder(svg, span.from, span.to, size, pen));
    }
    group(svg, &format!(r#"opacity="{opacity:.2}""#), |svg| svg.push_str(&heads));
}

/// The ladders, or else the snakes.
fn spans(layout: Layout, are_ladders: bool) -> Vec<Span> {
    let board = layout.game.board();
    let is_wanted = |jump: &Jump| jump.is_ladder() == are_ladders;
    let mut is_shared = vec![false; board.last() as usize + 1];
    for other in board.each_jump().filter(|jump| !is_wanted(jump)) {
        is_shared[other.from as usize] = true;
        is_shared[other.to as usize] = true;
    }
    let aside = if are_ladders { ASIDE * -1. } else { ASIDE };
    let spot = |square: u64| {
        layout.anchor(square) + if is_shared[square as usize] { aside } else { point(0., 0.) }
    };
    let span = |Jump { from, to }| Span { square: from, from: spot(from), to: spot(to) };
    board.each_jump().filter(is_wanted).map(span).collect()
}

/// What a snake should keep off: the ends of jumps most of all, then ladders, numbers and labels.
fn clutter(layout: Layout, ladders: &[Span], snakes: &[Span]) -> Clutter {
    const NUMBER: Point = point(13., 11.);
    const STRIDE: f64 = 12.;
    let mut clutter = Clutter::new(layout.size());
    for square in 1..=layout.game.last() {
        clutter.add(layout.corner(square) + NUMBER, 14., 2);
        if layout.is_taken(square) {
            clutter.add(layout.label_centre(square), 24., 2);
        }
    }
    for span in ladders.iter().chain(snakes) {
        clutter.add(span.from, 22., 12);
        clutter.add(span.to, 22., 12);
    }
    for Span { from, to, .. } in ladders {
        let straight = *to - *from;
        for stride in 0..(straight.length() / STRIDE) as u32 {
            clutter.add(*from + straight.unit() * (f64::from(stride) * STRIDE), 18., 1);
        }
    }
    clutter
}

/// Each snake gets the skin whose nearest wearer is furthest, so that neighbours can be told apart.
fn skins(snakes: &[Span]) -> Vec<usize> {
    let middle = |span: &Span| (span.from + span.to) * 0.5;
    let mut skins: Vec<usize> = Vec::new();
    for snake in snakes {
        let mut gaps = [u32::MAX; SKINS.len()];
        for (other, &skin) in snakes.iter().zip(&skins) {
            gaps[skin] = gaps[skin].min((middle(other) - middle(snake)).length() as u32);
        }
        skins.push((0..SKINS.len()).rev().max_by_key(|&skin| gaps[skin]).unwrap_or(0));
    }
    skins
}

/// `size` is 1 on a roomy board, and less on a crowded one.
fn ladder(svg: &mut String, foot: Point, top: Point, size: f64, pen: Pen) {
    let (along, length) = ((top - foot).unit(), (top - foot).length());
    let half = along.across() * (9. * size);
    let count = (length / (15. * size)).round().max(3.);
    let rung = |index: u32| {
        let middle = foot + along * (length * (f64::from(index) + 0.5) / count);
        format!("M{}L{}", middle - half, middle + half)
    };
    let rungs: String = (0..count as u32).map(rung).collect();
    let rails = format!("M{}L{}M{}L{}", foot - half, top - half, foot + half, top + half);
    for (path, width) in [(&rungs, 2.2), (&rails, 3.2)] {
        for (color, outline) in [(pen.line("#6b4414"), 1.8), (pen.fill("#dba755"), 0.)] {
            let width = (width + outline) * size;
            put!(
                svg,
                r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width:.1}" stroke-linecap="round"/>"#
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Game, Rules};

    #[test]
    fn no_snake_lies_on_the_end_of_a_ladder() {
        // One snake starts on the ladder's top, and the other runs over its foot.
        let board = Board::new(36, [(9, 22), (22, 2), (16, 4)]).unwrap();
        let game = Game::new(board, Rules::default()).unwrap();
        let svg = game.svg().unwrap();
        let drawn_at = |square| svg.find(&format!(r#"data-from="{square}""#)).unwrap();
        assert!(drawn_at(9) > drawn_at(16).max(drawn_at(22)));

        let [ladders, snakes] = [true, false].map(|up| spans(Layout::of(&game), up));
        assert!(snakes.iter().all(|snake| (snake.from - ladders[0].to).length() > 24.));
    }
}
