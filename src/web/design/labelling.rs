//! The words on a board that is being edited.
//!
//! A word is dealt from the list, or placed by hand. The list is dealt anew when it changes, or the
//! board is made again. A word that was placed by hand keeps its square for as long as it is listed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::board::Label;
use crate::printable::{brief, counted, joined};
use crate::text::{ListFormat, read_labels};
use crate::web::selection::whole_number;
use crate::web::{Notice, Reply};
use crate::{Board, Game, LabelList};

/// What the page knows of a board's words that its file does not say.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Words {
    /// Whether the list is shuffled and repeated over every plain square.
    fill: bool,
    /// The box of words. With none, it lists the board's own.
    list: Option<String>,
}

/// A game, with what must outlast any change of its board.
#[derive(Clone)]
pub(crate) struct Labelled {
    pub game: Game,
    own_rule: String,
    by_hand: BTreeSet<u64>,
    fill: bool,
}

/// The words for a board: those to deal, and those that have a square.
pub(crate) struct Deal {
    list: Vec<Label>,
    by_hand: BTreeMap<u64, Label>,
    fill: bool,
    own_rule: String,
    /// The notes on reading the list.
    pub remark: Option<String>,
}

impl Labelled {
    pub(crate) fn new(game: Game, words: &Words) -> Self {
        let by_hand = game.board().by_hand().map_or_else(|| scattered(&game), <[u64]>::to_vec);
        let by_hand = by_hand.into_iter().filter(|&square| game.board().label(square).is_some());
        let own_rule = game.board().own_rule().unwrap_or_default().to_owned();
        Self { by_hand: by_hand.collect(), own_rule, game, fill: words.fill }
    }

    /// The game as its file is to have it.
    pub(crate) fn to_save(&self) -> Reply<Game> {
        let board = self.game.board().clone().with_own_rule(&self.own_rule);
        let is_telling = !self.by_hand.is_empty() || !scattered(&self.game).is_empty();
        let board = board.with_by_hand(is_telling.then(|| self.by_hand.iter().copied().collect()));
        Ok(Game::new(board, self.game.rules().clone())?)
    }

    /// The box of words for this board, if it has other words than `old`. Those that stay keep their
    /// order.
    pub(crate) fn relisted(&self, old: &Game, words: &Words) -> Option<String> {
        let own = |game: &Game| labels_of(&LabelList::of_board(game.board()));
        let (before, after) = (own(old), own(&self.game));
        if BTreeSet::from_iter(&before) == BTreeSet::from_iter(&after) {
            return None;
        }
        let typed = words.list.as_ref().and_then(|text| read(text, ListFormat::Lines).ok());
        let mut list = typed.map_or(before, |(list, _)| labels_of(&list));
        list.retain(|label| after.contains(label));
        let new: Vec<Label> = after.into_iter().filter(|label| !list.contains(label)).collect();
        Some(as_text(&LabelList::of_lines((1..).zip(list.into_iter().chain(new)))))
    }

    pub(crate) fn deal_typed(&self, words: &Words) -> Reply<Deal> {
        self.deal(words.list.as_deref())
    }

    /// The words of this list, or with none the board's own.
    fn deal(&self, typed: Option<&str>) -> Reply<Deal> {
        let board = self.game.board();
        let (list, remark) = match typed.map(str::trim_end) {
            None => (LabelList::of_board(board), None),
            Some(text) => read(text, ListFormat::Lines)?,
        };
        let mut list = labels_of(&list);
        let (placed, dealt): (Vec<_>, Vec<_>) =
            board.whole_labels().partition(|(square, _)| self.by_hand.contains(square));
        // The list may have a new answer for it.
        let as_listed = |(square, old): (u64, &Label)| {
            let same_word = || list.iter().find(|new| new.text == old.text);
            Some((square, list.iter().find(|&new| new == old).or_else(same_word)?.clone()))
        };
        let by_hand: BTreeMap<u64, Label> = placed.into_iter().filter_map(as_listed).collect();
        list.retain(|label| {
            !by_hand.values().any(|own| own == label)
                || dealt.iter().any(|(_, other)| other.text == label.text)
        });
        Ok(Deal { list, by_hand, fill: self.fill, own_rule: self.own_rule.clone(), remark })
    }

    /// For another board that is to be like this one.
    pub(crate) fn deal_alike(&self) -> Reply<Deal> {
        Ok(Deal { fill: self.is_filled(), ..self.deal(None)? })
    }

    pub(crate) fn with_own_rule(self, rule: &str) -> Self {
        Self { own_rule: rule.to_owned(), ..self }
    }

    pub(crate) fn with_word(mut self, square: u64, word: &str, answer: &str) -> Reply<Self> {
        let board = self.game.board().clone().with_label(square, word)?;
        let has_word = board.label(square).is_some();
        if has_word && board.jump(square).is_some() && self.game.board().label(square).is_none() {
            let fault = format!("no token rests on {square}, where a jump starts; choose another");
            return Err(Notice::plain(fault));
        }
        let board = board.with_answer(square, if has_word { answer } else { "" })?;
        self.game = Game::new(board, self.game.rules().clone())?;
        self.by_hand.insert(square);
        Ok(self)
    }

    /// The same words on this board, which has other jumps. A board that was full stays full.
    pub(crate) fn carried_to(&self, board: Board) -> Reply<Self> {
        let old = &self.game;
        let mut game = Game::new(board, old.rules().clone())?.with_labels_of(old)?;
        let is_newly_covered =
            |square| game.board().jump(square).is_some() && old.board().jump(square).is_none();
        if let Some((square, word)) = game.board().labels().find(|it| is_newly_covered(it.0)) {
            return Err(Notice::plain(format!(
                "`{}` must leave square {square} for a jump to start there, and no other square \
                 is free; take a word off the list, or use a larger board",
                brief(word)
            )));
        }
        let by_hand = self.by_hand.iter().filter_map(|&square| {
            let word = old.board().label(square)?;
            let places = game.board().labels().filter(|&(_, other)| other == word);
            places.map(|(place, _)| place).min_by_key(|place| place.abs_diff(square))
        });
        let by_hand = by_hand.collect();
        if self.is_filled() {
            game = topped_up(game, &by_hand)?;
        }
        Ok(Self { game, by_hand, fill: self.fill, own_rule: self.own_rule.clone() })
    }

    /// The same words on a game of another size. Unless they can be dealt anew to fill it, they keep
    /// their squares, and those past its end are dropped.
    pub(crate) fn resized_to(&self, game: Game) -> Reply<Self> {
        if self.is_filled()
            && let Ok(refilled) = self.deal(None)?.on(&game)
        {
            return Ok(refilled);
        }
        let game = game.with_labels_of(&self.game)?;
        let by_hand = self.by_hand.range(..=game.last()).copied().collect();
        Ok(Self { game, by_hand, fill: self.fill, own_rule: self.own_rule.clone() })
    }

    fn is_filled(&self) -> bool {
        let board = self.game.board();
        self.fill && self.game.plain_squares().all(|square| board.label(square).is_some())
    }
}

impl Deal {
    /// The game with only the words that were placed by hand, and the list to lay round them. A word
    /// whose square this game lacks joins the list.
    pub(crate) fn begun(&self, game: &Game) -> Reply<(Game, LabelList)> {
        let mut board = game.board().clone().without_labels().with_own_rule(&self.own_rule);
        let mut list = self.list.clone();
        for (&square, label) in &self.by_hand {
            if square <= board.last() && board.jump(square).is_none() {
                board = board.with_whole_label(square, label.clone())?;
            } else if !list.contains(label) {
                list.push(label.clone());
            }
        }
        let fill = self.fill && !list.is_empty();
        let list = LabelList::of_lines((1..).zip(list)).with_fill(fill).around_own();
        Ok((Game::new(board, game.rules().clone())?, list))
    }

    pub(crate) fn on(&self, game: &Game) -> Reply<Labelled> {
        let (begun, list) = self.begun(game)?;
        let count = list.iter().len();
        let free = begun.plain_squares().filter(|&square| begun.board().label(square).is_none());
        let room = free.take(count).count();
        if room < count {
            return Err(Notice::plain(format!(
                "the list has {}, and this board has room for {room}; \
                 press “Make a board” for one that holds them all",
                counted(count as u64, "word")
            )));
        }
        Ok(self.finished(&begun, begun.clone().with_labels(list)?))
    }

    /// `game` is the one that was `begun`, with the list laid on it.
    pub(crate) fn finished(&self, begun: &Game, game: Game) -> Labelled {
        let by_hand = begun.board().labels().map(|(square, _)| square).collect();
        Labelled { game, by_hand, fill: self.fill, own_rule: self.own_rule.clone() }
    }
}

fn labels_of(list: &LabelList) -> Vec<Label> {
    list.iter().map(|(text, answer)| Label::new(text, answer.unwrap_or(""))).collect()
}

/// For a file that does not say which words were placed by hand.
///
/// The squares whose words no list would have put there. A list is laid from the first plain square
/// on, so it is taken to end where words have outnumbered bare squares the most.
fn scattered(game: &Game) -> Vec<u64> {
    let board = game.board();
    let (mut lead, mut best, mut end) = (0, 0, 0);
    for square in game.plain_squares().take(2 * board.labels().count()) {
        lead += if board.label(square).is_some() { 1 } else { -1 };
        if lead > best {
            (best, end) = (lead, square);
        }
    }
    let squares = board.labels().map(|(square, _)| square);
    squares.filter(|&square| square > end || square == 1).collect()
}

/// Gives each bare plain square the word of the list that is used least.
fn topped_up(game: Game, by_hand: &BTreeSet<u64>) -> Reply<Game> {
    let mut uses: BTreeMap<&Label, usize> = BTreeMap::new();
    for (_, label) in game.board().whole_labels().filter(|(square, _)| !by_hand.contains(square)) {
        *uses.entry(label).or_default() += 1;
    }
    let mut board = game.board().clone();
    for square in game.plain_squares().filter(|&square| game.board().label(square).is_none()) {
        let Some((&label, count)) = uses.iter_mut().min_by_key(|(_, count)| **count) else { break };
        *count += 1;
        board = board.with_whole_label(square, label.clone())?;
    }
    Ok(Game::new(board, game.rules().clone())?)
}

/// Where a list comes from, if it is not typed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ListSource {
    /// What the field says, such as `3, 8`.
    Times(String),
    File {
        name: String,
        text: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Listed {
    /// As the box of words shows it.
    list: String,
    remark: Option<String>,
}

pub(crate) fn list(source: &ListSource) -> Reply<Listed> {
    let (list, remark) = match source {
        ListSource::File { name, text } => read(text, ListFormat::of_file(name))?,
        ListSource::Times(field) => {
            let tables = field.split([',', ' ']).filter(|table| !table.is_empty());
            let tables = tables.map(|table| whole_number("times", table));
            (LabelList::times(&tables.collect::<Reply<Vec<u64>>>()?)?, None)
        }
    };
    Ok(Listed { list: as_text(&list), remark })
}

fn read(text: &str, format: ListFormat) -> Reply<(LabelList, Option<String>)> {
    let read = read_labels(text, format)?;
    let notes =
        joined(read.notes.iter().map(|note| note.worded(crate::web::notice::as_field)), "\n");
    Ok((read.list, Some(notes).filter(|notes| !notes.is_empty())))
}

/// A label on each line, and its answer after a tab. It gets a header if it would be misread without.
pub(crate) fn as_text(list: &LabelList) -> String {
    let lines = list.iter().map(|(text, answer)| joined([text].into_iter().chain(answer), "\t"));
    let bare = joined(lines, "\n");
    let reads_back = |text: &String| {
        read_labels(text, ListFormat::Lines).is_ok_and(|read| read.list.iter().eq(list.iter()))
    };
    let headed = format!("Question\tAnswer\n{bare}");
    if reads_back(&bare) || !reads_back(&headed) { bare } else { headed }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn the_box_reads_back_as_the_list_that_it_shows() {
        for pairs in [
            [("1", "one"), ("2", "two"), ("3", "three")],
            [("word", "meaning"), ("cat", "pet"), ("oak", "tree")],
            [("I", "Ich"), ("you", "du"), ("he", "er")],
            [("Words", ""), ("cat", ""), ("dog", "")],
        ] {
            let list = LabelList::of_pairs(pairs);
            let back = read_labels(as_text(&list), ListFormat::Lines).unwrap().list;
            assert!(back.iter().eq(list.iter()), "{pairs:?}");
        }
    }

    #[test]
    fn of_a_board_that_was_opened_only_scattered_words_count_as_placed_by_hand() {
        let by_hand = |squares: &[u64]| {
            let board = Board::new(12, [(3, 9)]).unwrap();
            let board = squares.iter().try_fold(board, |board, &at| board.with_label(at, "word"));
            scattered(&Game::new(board.unwrap(), Rules::default()).unwrap())
        };
        assert!(by_hand(&[2, 4, 5]).is_empty());
        assert_eq!(by_hand(&[2, 4, 9, 10]), [9, 10]);
        assert_eq!(by_hand(&[1, 4, 5, 6, 7, 8, 9, 10, 11, 12]), [1, 12]);
    }
}
