//! All that a class needs for a game, as pages to print.

use crate::draw::markup::{escape, fill, put};
use crate::draw::svg::sheets::{Sheet, USUAL_TITLE, answers, cutouts};
use crate::draw::{Paper, Picture, check_line};
use crate::{Error, ErrorKind};

const MOST_BOARDS: usize = 100;

/// Pages to print, or to save as one PDF from a browser: each board with its rules, then a key for
/// each that has answers, then counters and a die for each.
///
/// ```
/// use ladders::draw::{Pack, Paper, Picture};
/// use ladders::{Board, Game, LabelList, Rules};
///
/// let game = Game::new(Board::new(30, [(3, 22), (27, 5)])?, Rules::default())?;
/// let game = game.with_labels(LabelList::times(&[7])?.with_fill(true))?;
/// let sheet = Picture::of(&game)?.with_title("Sevens").with_own_rule("Wrong answer? Go back.")?;
/// let html = Pack::new([sheet], Paper::A4)?.html();
/// assert_eq!(html.matches("<svg").count(), 3);
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Pack<'a> {
    pictures: Vec<Picture<'a>>,
    paper: Paper,
}

impl<'a> Pack<'a> {
    /// Boards that share a title are numbered, so that each can be matched with its key.
    ///
    /// # Errors
    /// There are no boards or more than 100, a title has more than 200 characters, or no game on
    /// some board can end.
    pub fn new(
        pictures: impl IntoIterator<Item = Picture<'a>>,
        paper: Paper,
    ) -> Result<Self, Error> {
        let pictures: Vec<_> = pictures.into_iter().take(MOST_BOARDS + 1).collect();
        Self::check_count(pictures.len())?;
        for title in pictures.iter().filter_map(|picture| picture.title) {
            check_line("title", title)?;
        }
        // A class would find out only by playing.
        if let Some(index) = pictures.iter().position(|picture| picture.game.min_moves().is_none())
        {
            let board = if pictures.len() > 1 {
                format!("board {}", index + 1)
            } else {
                "this board".into()
            };
            let fault = format!("no game on {board} can end; move the jumps that block the way");
            return Err(Error::new(ErrorKind::InvalidRequest, fault));
        }
        Ok(Self { pictures, paper })
    }

    pub(crate) fn check_count(boards: usize) -> Result<(), Error> {
        let kind = match boards {
            1..=MOST_BOARDS => return Ok(()),
            0 => ErrorKind::InvalidRequest,
            _ => ErrorKind::TooLarge,
        };
        Err(Error::new(kind, format!("a pack has 1 to {MOST_BOARDS} boards")))
    }

    /// An HTML document that makes no request to any other file.
    pub fn html(&self) -> String {
        let values = [
            ("title", &*escape(self.pictures[0].title.unwrap_or(USUAL_TITLE))),
            ("style", &format!("<style>\n{}</style>", self.css())),
            ("pages", &self.pages()),
        ];
        fill(include_str!("pack.html"), &values)
    }

    /// It sets the printed page, and otherwise styles only what `pages` gives.
    pub(crate) fn css(&self) -> String {
        let [short, long] = self.paper.millimetres();
        let mut css = String::new();
        put!(css, "@page {{ size: {short}mm {long}mm; margin: 0 }}");
        put!(css, ".pack {{ --short: {short}mm; --long: {long}mm }}");
        css + include_str!("pack.css")
    }

    /// One element of the class `pack`, with a child for each page.
    pub(crate) fn pages(&self) -> String {
        let titles = self.titles();
        let titled = self.pictures.iter().zip(&titles);
        let pictures: Vec<Picture> =
            titled.map(|(picture, title)| picture.with_title(title)).collect();
        let boards = pictures.iter().map(|picture| Sheet::of_board(picture, self.paper));
        let keys = pictures.iter().flat_map(|picture| answers::sheets(picture, self.paper));
        let mut html = String::new();
        for Sheet { svg, is_turned } in
            boards.chain(keys).chain(cutouts::sheets(&pictures, self.paper))
        {
            put!(
                html,
                r#"<div class="sheet{}">{svg}</div>"#,
                if is_turned { " turned" } else { "" }
            );
        }
        format!("<div class=\"pack\">\n{html}</div>")
    }

    fn titles(&self) -> Vec<String> {
        let titles = || self.pictures.iter().map(|picture| picture.title.unwrap_or(USUAL_TITLE));
        let distinct =
            |(index, title): (usize, &str)| match titles().filter(|&it| it == title).count() {
                1 => title.to_owned(),
                _ => format!("{title} (board {})", index + 1),
            };
        titles().enumerate().map(distinct).collect()
    }
}
