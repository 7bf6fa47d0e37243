//! The pack to print, and the files to take away.

use serde::{Deserialize, Serialize};

use super::editing::emptied;
use super::labelling::{Labelled, Words};
use super::odds::warning;
use crate::Game;
use crate::design::{Request, Target};
use crate::draw::{Pack, Picture, check_line};
use crate::text::{Entry, to_toml};
use crate::web::selection::{Selection, field, whole_number};
use crate::web::{Notice, Reply};

/// A small size has few boards, so the same one may come up again.
const SEEDS_FOR_A_BOARD: usize = 3;

/// How a board is set on paper.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Look {
    paper: String,
    outline: bool,
}

/// What the fields say of the groups, each of which gets a board.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Groups {
    count: String,
    players: String,
    pace: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Files {
    toml: String,
    svg: Reply<String>,
    /// Why a game may never end.
    warning: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Packed {
    /// With their style sheet.
    pages: String,
    warning: Option<String>,
}

impl Look {
    fn sheet<'a>(&self, game: &'a Game, title: Option<&'a str>) -> Reply<Picture<'a>> {
        check_line("title", title.unwrap_or_default())?;
        check_line("own_rule", game.board().own_rule().unwrap_or_default())?;
        let picture = Picture { title, ..Picture::of(game)? };
        Ok(picture.with_paper(self.paper.parse()?).with_outline(self.outline))
    }
}

pub(crate) fn export(text: &[u8], source: &Selection, look: &Look) -> Reply<Files> {
    let Entry { game, name, .. } = source.entry(text)?;
    let svg = look.sheet(&game, name.as_deref()).map(|sheet| sheet.svg());
    let warning = svg.is_ok().then(|| warning(&game)).flatten();
    Ok(Files { toml: to_toml(&game, name.as_deref())?, svg, warning })
}

pub(crate) fn pack(
    text: &[u8],
    source: &Selection,
    look: &Look,
    groups: &Groups,
    words: &Words,
    progress: fn(&str),
) -> Reply<Packed> {
    let Entry { game, name, .. } = source.entry(text)?;
    let first = look.sheet(&game, name.as_deref())?;
    let count = whole_number("groups", &groups.count)?;
    Pack::check_count(count)?;
    let others = match count {
        1 => Vec::new(),
        _ => others_like(&Labelled::new(game.clone(), words), count - 1, groups, progress)
            .map_err(|notice| notice.about("making a board like this one for each group"))?,
    };
    let others = others.iter().map(|game| look.sheet(game, name.as_deref()));
    let sheets = [Ok(first)].into_iter().chain(others).collect::<Reply<Vec<_>>>()?;
    let pack = Pack::new(sheets, look.paper.parse()?)?;
    Ok(Packed {
        pages: format!("<style>{}</style>{}", pack.css(), pack.pages()),
        warning: warning(&game),
    })
}

/// Boards with the size, the rules, the words and the minutes of the first, and other jumps. The
/// seeds are fixed, so a pack that is printed again is the same.
fn others_like(
    first: &Labelled,
    count: usize,
    groups: &Groups,
    progress: fn(&str),
) -> Reply<Vec<Game>> {
    let game = &first.game;
    let players = whole_number("players", &groups.players)?;
    let pace: f64 = field("pace", &groups.pace, "a number of seconds")?;
    let Ok(minutes) =
        game.analysis().with_players(players).with_pace(pace).odds()?.table.mean_minutes
    else {
        return Err(Notice::plain("its games have no mean length; make another board first"));
    };
    let (base, list) =
        first.deal_alike()?.begun(&Game::new(emptied(game)?, game.rules().clone())?)?;
    let mut others: Vec<Game> = Vec::new();
    for seed in 0..(count * SEEDS_FOR_A_BOARD) as u64 {
        progress(&format!("making board {} of {}", others.len() + 2, count + 1));
        let request = Request::new_board(&base, Target::Minutes(minutes)).with_labels(list.clone());
        let Ok(design) = request.with_players(players).with_pace(pace).with_seed(seed).design()
        else {
            continue;
        };
        let is_same = |other: &Game| other.board().jumps().eq(design.game.board().jumps());
        if !others.iter().chain([game]).any(is_same) {
            others.push(design.game);
        }
        if others.len() == count {
            return Ok(others);
        }
    }
    Err(Notice::plain(format!(
        "only {} of {} were found; ask for fewer groups, or start from “Make a board”",
        others.len() + 1,
        count + 1
    )))
}
