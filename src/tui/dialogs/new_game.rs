//! The form for a new game: rows of options, with one chosen in each.
//!
//! Up and down move between the rows, and left and right choose within one. The rows are worked out
//! from the choices whenever they are needed, because one choice can rule out others: not every
//! size of sudoku has every level.

use std::collections::BTreeSet;
use std::fmt;

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Dialog, Response};
use crate::config::Command;
use crate::english::list;
use crate::guess::{Guesser, Length, Rules, Scoring, Setup, Strength};
use crate::session::{Choices, Daily, Tab};
use crate::sudoku::{Level, Recipe, Shape, Variant};
use crate::tui::input::Input;
use crate::tui::overview::Overview;
use crate::tui::widgets::form::{FormRow, ShownOption};
use crate::tui::widgets::{Panel, RenderContext, Row};

const WIDEST: u16 = 62;

/// Room for the pointer and the longest label, so that the options line up.
const LABEL_WIDTH: u16 = 11;

/// The limits on the number of guesses that are always offered.
const LIMITS: [usize; 6] = [5, 7, 10, 15, 20, 30];

const STANDARD: Rules = Rules::standard(Length::Four);

/// The rules that are always offered. Those with ten digits keep the length that is chosen.
const NAMED_RULES: [(&str, Rules); 5] = [
    ("classic", STANDARD),
    ("no 0 first", STANDARD.barring_leading_zero(true)),
    ("repeats", STANDARD.with_repeats(true)),
    ("Mastermind", Rules::MASTERMIND),
    ("Super", Rules::MASTERMIND.with_length(Length::Five).with_symbols(8)),
];

/// What the form starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameKind {
    Guess,
    GeneratedSudoku,
    /// A blank grid, for the player to type the clues into.
    TypedSudoku,
    /// Today's game on this screen.
    Daily(Tab),
}

impl GameKind {
    pub(crate) fn tab(self) -> Tab {
        match self {
            Self::Guess => Tab::Guess,
            Self::GeneratedSudoku | Self::TypedSudoku => Tab::Sudoku,
            Self::Daily(tab) => tab,
        }
    }
}

#[derive(Debug)]
pub(crate) struct NewGameForm {
    pub(crate) kind: GameKind,
    pub(crate) choices: Choices,
    /// The row that left and right act on.
    focus: usize,
    /// What the form opened with. Its limit and rules are offered too, as flags can set any.
    first_setup: Setup,
    /// The length last asked for. Rules with a length of their own change it only while chosen.
    wanted_length: Length,
    /// The level last asked for. A size that lacks it lowers the choice only while it is chosen.
    wanted_level: Level,
}

/// A row of the form.
struct Field {
    label: &'static str,
    options: Vec<FormOption>,
}

/// One thing that can be chosen. It displays as its name in the form.
#[derive(Clone, Copy, Debug)]
enum FormOption {
    Size(Shape),
    Level(Level),
    Generate,
    TypeIn,
    Daily(Tab),
    Variant(Option<Variant>),
    /// Any of [`Variant::MODERN`].
    Modern,
    Digits(Length),
    Guesser(Guesser),
    Strength(Strength),
    Limit(usize),
    Rules(&'static str, Rules),
    Scoring(Scoring),
}

impl NewGameForm {
    pub(crate) fn new(tab: Tab, choices: Choices) -> Self {
        let kind = match tab {
            Tab::Guess => GameKind::Guess,
            Tab::Sudoku => GameKind::GeneratedSudoku,
        };
        Self {
            kind,
            choices,
            focus: 0,
            first_setup: choices.guess,
            wanted_length: choices.guess.rules.length(),
            wanted_level: choices.sudoku.level,
        }
    }

    fn fields(&self) -> Vec<Field> {
        if self.kind.tab() == Tab::Guess { self.guess_fields() } else { self.sudoku_fields() }
    }

    /// The modern rules are one option, which brings a row of its own.
    fn sudoku_fields(&self) -> Vec<Field> {
        let rules = [None].into_iter().chain(Variant::BUILT_IN.map(Some)).map(FormOption::Variant);
        let mut fields = vec![
            Field::new("Size", Shape::PLAYABLE.map(FormOption::Size)),
            Field::new("Level", Level::ALL.map(FormOption::Level)),
            Field::new("Rules", rules.chain([FormOption::Modern])),
        ];
        if self.is_chosen(FormOption::Modern) {
            fields.push(Field::new("Which", Variant::MODERN.map(Some).map(FormOption::Variant)));
        }
        let sources = [FormOption::Generate, FormOption::TypeIn, FormOption::Daily(Tab::Sudoku)];
        fields.push(Field::new("Puzzle", sources));
        fields
    }

    fn guess_fields(&self) -> Vec<Field> {
        let mut limits = BTreeSet::from(LIMITS);
        limits.insert(self.first_setup.limit);
        let mut rules = NAMED_RULES.to_vec();
        if !rules.iter().any(|&(_, named)| are_alike(named, self.first_setup.rules)) {
            rules.push(("as before", self.first_setup.rules));
        }
        let strength = match (self.choices.guess.guesser, self.first_setup.guesser) {
            (Guesser::Both(strength), _) | (_, Guesser::Both(strength)) => strength,
            _ => Strength::default(),
        };
        let [computer, player, duel, advised] =
            [Guesser::Computer, Guesser::Me, Guesser::Both(strength), Guesser::Advised]
                .map(FormOption::Guesser);
        let mut fields = vec![
            Field::new("Digits", Length::ALL.map(FormOption::Digits)),
            Field::new("Guesser", [computer, player, duel, FormOption::Daily(Tab::Guess), advised]),
        ];
        if self.choices.guess.is_duel() && self.kind == GameKind::Guess {
            fields.push(Field::new("Strength", Strength::ALL.map(FormOption::Strength)));
        }
        fields.extend([
            Field::new("Limit", limits.into_iter().map(FormOption::Limit)),
            Field::new(
                "Rules",
                rules.into_iter().map(|(name, rules)| FormOption::Rules(name, rules)),
            ),
            Field::new("Scoring", Scoring::ALL.map(FormOption::Scoring)),
        ]);
        fields
    }

    /// Whether `option` goes with the other choices. A typed puzzle has no level to choose.
    fn allows(&self, option: FormOption) -> bool {
        let recipe = self.choices.sudoku;
        match option {
            _ if self.is_left_to_daily(option) => false,
            FormOption::Level(level) => {
                self.kind == GameKind::GeneratedSudoku && recipe.levels().contains(&level)
            }
            FormOption::Size(shape) => !Recipe { shape, ..recipe }.levels().is_empty(),
            FormOption::TypeIn => can_be_typed(recipe.variant),
            _ => true,
        }
    }

    /// Whether the daily is chosen, and decides for itself what `option` is about.
    fn is_left_to_daily(&self, option: FormOption) -> bool {
        use FormOption::{Daily, Generate, Guesser, Scoring, TypeIn};
        matches!(self.kind, GameKind::Daily(_))
            && !matches!(option, Generate | TypeIn | Daily(_) | Guesser(_) | Scoring(_))
    }

    fn is_chosen(&self, option: FormOption) -> bool {
        match option {
            _ if self.is_left_to_daily(option) => false,
            FormOption::Daily(tab) => self.kind == GameKind::Daily(tab),
            FormOption::Size(shape) => shape == self.choices.sudoku.shape,
            FormOption::Level(level) => level == self.choices.sudoku.level && self.allows(option),
            FormOption::Generate => self.kind == GameKind::GeneratedSudoku,
            FormOption::Variant(variant) => variant == self.choices.sudoku.variant,
            FormOption::Modern => {
                matches!(self.choices.sudoku.variant, Some(Variant::Constraint(_)))
            }
            FormOption::TypeIn => self.kind == GameKind::TypedSudoku,
            FormOption::Digits(length) => length == self.choices.guess.rules.length(),
            FormOption::Strength(strength) => Guesser::Both(strength) == self.choices.guess.guesser,
            FormOption::Rules(_, rules) => are_alike(rules, self.choices.guess.rules),
            FormOption::Scoring(scoring) => scoring == self.choices.guess.scoring,
            FormOption::Guesser(guesser) => {
                guesser == self.choices.guess.guesser && self.kind == GameKind::Guess
            }
            FormOption::Limit(limit) => limit == self.choices.guess.limit,
        }
    }

    /// Chooses the first allowed option that comes after the chosen one in `options`.
    fn choose_next(&mut self, options: impl Iterator<Item = FormOption>) {
        let mut after_chosen = options.skip_while(|&option| !self.is_chosen(option)).skip(1);
        if let Some(next) = after_chosen.find(|&option| self.allows(option)) {
            self.choose(next);
        }
    }

    /// Takes `recipe`, as a 9×9 if its variant lacks its size, and at the hardest level up to the one
    /// that is wanted.
    fn choose_nearest(&mut self, mut recipe: Recipe) {
        if recipe.levels().is_empty() {
            recipe.shape = Shape::CLASSIC;
        }
        let levels = recipe.levels().iter().copied().filter(|&level| level <= self.wanted_level);
        self.choices.sudoku = Recipe { level: levels.max().unwrap_or_default(), ..recipe };
    }

    fn choose(&mut self, option: FormOption) {
        match option {
            FormOption::Size(shape) => self.choose_nearest(Recipe { shape, ..self.choices.sudoku }),
            FormOption::Variant(variant) => {
                self.choose_nearest(Recipe { variant, ..self.choices.sudoku });
                if !can_be_typed(variant) {
                    self.kind = GameKind::GeneratedSudoku;
                }
            }
            FormOption::Modern if self.is_chosen(option) => {}
            FormOption::Modern => self.choose(FormOption::Variant(Some(Variant::MODERN[0]))),
            FormOption::Level(level) => {
                self.choices.sudoku.level = level;
                self.wanted_level = level;
            }
            FormOption::Generate => self.kind = GameKind::GeneratedSudoku,
            FormOption::TypeIn => self.kind = GameKind::TypedSudoku,
            FormOption::Daily(tab) => self.kind = GameKind::Daily(tab),
            FormOption::Digits(length) => {
                self.choices.guess.rules = self.choices.guess.rules.with_length(length);
                self.wanted_length = length;
            }
            FormOption::Rules(_, rules) if rules.has_zero() => {
                self.choices.guess.rules = rules.with_length(self.wanted_length);
            }
            FormOption::Rules(_, rules) => self.choices.guess.rules = rules,
            FormOption::Strength(strength) => self.choices.guess.guesser = Guesser::Both(strength),
            FormOption::Scoring(scoring) => self.choices.guess.scoring = scoring,
            FormOption::Guesser(guesser) => {
                self.kind = GameKind::Guess;
                self.choices.guess.guesser = guesser;
            }
            FormOption::Limit(limit) => self.choices.guess.limit = limit,
        }
    }
}

/// Cages and regions can be outlined on the board, but lines and dots cannot.
fn can_be_typed(variant: Option<Variant>) -> bool {
    !matches!(variant, Some(variant @ Variant::Constraint(_)) if variant.needs_layout())
}

/// Whether they differ at most in their length.
fn are_alike(one: Rules, other: Rules) -> bool {
    one.with_length(other.length()) == other
}

impl Field {
    fn new(label: &'static str, options: impl IntoIterator<Item = FormOption>) -> Self {
        Self { label, options: options.into_iter().collect() }
    }
}

impl fmt::Display for FormOption {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(shape) => write!(out, "{shape}"),
            Self::Level(level) => write!(out, "{level}"),
            Self::Generate => out.write_str("make one"),
            Self::Variant(variant) => out.write_str(variant.map_or("classic", Variant::name)),
            Self::Modern => out.write_str("more…"),
            Self::TypeIn => out.write_str("type one in"),
            Self::Daily(_) => out.write_str("the daily"),
            Self::Digits(length) => write!(out, "{length}"),
            Self::Guesser(Guesser::Computer) => out.write_str("computer"),
            Self::Guesser(Guesser::Me) => out.write_str("you"),
            Self::Guesser(Guesser::Advised) => out.write_str("advice"),
            Self::Guesser(Guesser::Both(_)) => out.write_str("a duel"),
            Self::Strength(strength) => write!(out, "{strength}"),
            Self::Rules(name, _) => out.write_str(name),
            Self::Scoring(scoring) => write!(out, "{scoring}"),
            Self::Limit(limit) => write!(out, "{limit}"),
        }
    }
}

impl Dialog for NewGameForm {
    fn input(&mut self, input: Input, _: &Overview<'_>) -> Response {
        let fields = self.fields();
        let options = &fields[self.focus].options;
        match input {
            Input::Command(Command::Accept) => return Response::Start(self.kind, self.choices),
            Input::Command(Command::Shelf) => return Response::HandOver(input),
            Input::Command(Command::Up) => {
                self.focus = (self.focus + fields.len() - 1) % fields.len();
            }
            Input::Command(Command::Down) => self.focus = (self.focus + 1) % fields.len(),
            Input::Command(Command::Left) => self.choose_next(options.iter().rev().copied()),
            Input::Command(Command::Right) => self.choose_next(options.iter().copied()),
            Input::Pick { row, value } => {
                if let Some(field) = fields.get(row)
                    && let Some(&option) = field.options.get(value)
                    && self.allows(option)
                {
                    self.focus = row;
                    self.choose(option);
                }
            }
            _ => return Response::usual(input),
        }
        // A choice may take a row away.
        self.focus = self.focus.min(self.fields().len() - 1);
        Response::Stay
    }

    fn title(&self, _: &Overview<'_>) -> &'static str {
        if self.kind.tab() == Tab::Guess { "New game of Guess" } else { "New sudoku" }
    }

    fn panel(&self, context: RenderContext<'_>, app: &Overview<'_>, room: Size) -> Panel {
        let mut panel = Panel::new(room.width.min(WIDEST));
        for (row, field) in self.fields().iter().enumerate() {
            panel.append_without_gap(form_row(self, row, field).panel(
                context,
                LABEL_WIDTH,
                panel.width(),
            ));
            panel.gap();
        }
        panel.paragraph(description(self), context.theme.muted);
        if let GameKind::Daily(tab) = self.kind {
            let standing = app.daily_standing(Daily { tab, day: app.today });
            panel.paragraph(format!("{}. {standing}.", app.today.with_weekday()), Style::new());
            let streak = Row::new(app.streak(tab), Style::new());
            panel.flow([streak, context.command(Command::Daily)], 3);
        } else if self.kind == GameKind::Guess {
            panel.paragraph(
                format!("{}.", self.choices.guess.rules.describe()),
                context.theme.muted,
            );
        } else if let Some(variant) = self.choices.sudoku.variant {
            let has_levels = |&shape: &Shape| !variant.levels(shape).is_empty();
            let sizes = list(Shape::PLAYABLE.into_iter().filter(has_levels), "and");
            panel.paragraph(format!("{} Made in {sizes}.", variant.rule()), context.theme.muted);
        }
        panel.gap();
        let start = context.button(Command::Accept, "Start", context.theme.selected);
        panel.push(start.centred(panel.width()));
        panel
    }

    fn footer(&self, context: RenderContext<'_>, _: &Overview<'_>) -> Vec<Row> {
        vec![
            context.key(Command::Accept, "start"),
            context.key(Command::Close, "cancel"),
            context.arrows("choose"),
            context.command(Command::Shelf),
        ]
    }
}

fn form_row(form: &NewGameForm, row: usize, field: &Field) -> FormRow {
    let mut options = Vec::new();
    for &option in &field.options {
        let (is_chosen, is_allowed) = (form.is_chosen(option), form.allows(option));
        options.push(ShownOption { name: option.to_string(), is_chosen, is_allowed });
    }
    FormRow { row, label: field.label, has_focus: row == form.focus, options }
}

fn description(form: &NewGameForm) -> &'static str {
    match form.kind {
        GameKind::Guess => match form.choices.guess.guesser {
            Guesser::Computer => "You think of a number, and the computer finds it.",
            Guesser::Me => "The computer thinks of a number, and you find it.",
            Guesser::Advised => "You play on paper, and the computer says what to guess.",
            Guesser::Both(Strength::Easy) => {
                "You guess in turns, and it forgets most of what you tell it."
            }
            Guesser::Both(Strength::Medium) => {
                "You guess in turns, and it often overlooks an answer."
            }
            Guesser::Both(Strength::Perfect) => "You guess in turns, and it plays its best.",
        },
        GameKind::Daily(_) => "One a day, harder from Monday to Sunday.",
        GameKind::TypedSudoku => "A blank grid, for a puzzle from a newspaper.",
        GameKind::GeneratedSudoku if form.choices.sudoku.variant == Some(Variant::Killer) => {
            match form.choices.sudoku.level {
                Level::Easy => "Some clues, and only simple adding up.",
                Level::Medium => "No clues: work out what each sum allows.",
                Level::Hard => "Pairs, cage pointing and hidden cages.",
                Level::Expert => "Blocked combinations and differences.",
                Level::Master => "Large hidden cages, and chains.",
            }
        }
        GameKind::GeneratedSudoku if form.is_chosen(FormOption::Modern) => {
            match form.choices.sudoku.level {
                Level::Easy => "Some clues, and the rule one value at a time.",
                Level::Medium => "Few clues: work out what the rule allows.",
                Level::Hard => "Pairs, and what the rule forces elsewhere.",
                Level::Expert => "Wings, and ways that a neighbour blocks.",
                Level::Master => "Chains that pass through the rule.",
            }
        }
        GameKind::GeneratedSudoku => match form.choices.sudoku.level {
            Level::Easy => "Looking through one box at a time is enough.",
            Level::Medium => "Rows and columns matter too. No marks needed.",
            Level::Hard => "Pencil marks, pairs and triples, the X-wing.",
            Level::Expert => "Wings, kites and unique rectangles.",
            Level::Master => "Chains of reasoning across the board.",
        },
    }
}
