//! The [`Extras`] of one of our games.

use super::as_problem::{has_blanks, text_of, GameProblem, SMALL_SIZE};
use super::hunted::{Depth, Hunted};
use crate::messages::{message, Message};
use crate::problem::{Case, Claim, Extras, Feature, Features, KnownFault, Misreading, Workload};
use crate::replay::TraceCheck;
use crate::runner::Stop;
use guseul::internal::{Dice, Scale};

impl<G: Hunted> Extras for GameProblem<G> {
    fn confirm(&self, case: &Case) -> Result<(), Stop> {
        let game = self.supply.game;
        if game.output(&game.reference(&self.parsed(&case.input), |_| {})) == case.expected {
            return Ok(());
        }
        Err(Stop::Failed(format!("{}\n{}", message!("game-engines-disagree"), case.input)))
    }

    fn describe(&self, input: &str) -> Message {
        self.supply.game.describe(&self.parsed(input))
    }

    fn features(&self, input: &str) -> Features {
        self.supply.game.features(&self.parsed(input), Depth::All)
    }

    fn words(&self, claim: Claim) -> Message {
        G::TABLE.words(claim)
    }

    fn is_count(&self, feature: Feature) -> Option<bool> {
        G::TABLE.locate(feature).1.is_count
    }

    fn family(&self, feature: Feature) -> &'static str {
        G::TABLE.locate(feature).1.id
    }

    fn situations(&self, inputs: &[&str]) -> [Vec<Message>; 3] {
        let all = G::TABLE.situations().into_iter().map(|(feature, _)| feature);
        let (ruled_out, mut missing): (Vec<_>, Vec<_>) =
            all.partition(|it| self.supply.ruled_out.contains(it));
        let mut reached = missing.clone();
        for input in inputs {
            if missing.is_empty() {
                break;
            }
            let features = self.supply.game.features(&self.parsed(input), Depth::Situations);
            missing.retain(|&situation| !features.has(situation));
        }
        reached.retain(|situation| !missing.contains(situation));
        [reached, missing, ruled_out]
            .map(|list| list.into_iter().map(|it| G::TABLE.name(it)).collect())
    }

    fn unrelated(&self, like: &str, dice: &mut Dice) -> String {
        let (game, model) = (self.supply.game, self.parsed(like));
        let largest = if game.size(&model) > SMALL_SIZE { Scale::Largest } else { Scale::Small };
        let part = |_| {
            let goal = self.supply.any_goal(largest, dice);
            let input = self.supply.candidate(goal, goal.scale, dice);
            if goal.scale <= Scale::Small && dice.chance(20) {
                game.prolonged(input, dice)
            } else {
                input
            }
        };
        let parts = (0..game.cases(&model).len().clamp(1, 2)).map(part).collect();
        text_of(&game.bundle(parts), has_blanks(like.as_bytes()))
    }

    fn neighbour(&self, input: &str, dice: &mut Dice) -> String {
        text_of(
            &self.supply.game.neighbour(&self.parsed(input), dice),
            has_blanks(input.as_bytes()),
        )
    }

    fn cases(&self, input: &str) -> Vec<String> {
        let cases = self.supply.game.cases(&self.parsed(input));
        cases.iter().map(|case| text_of(case, has_blanks(input.as_bytes()))).collect()
    }

    fn scaled_down(&self, input: &str) -> Vec<(usize, String)> {
        let (game, input) = (self.supply.game, self.parsed(input));
        let size = game.size(&input);
        let tenths = [3, 5, 7].into_iter().filter(|_| size > 2 * SMALL_SIZE);
        let smaller = tenths.map(|tenths| game.resized(&input, size * tenths / 10));
        smaller.map(|input| (game.size(&input), input.to_string())).collect()
    }

    fn misreading(&self, input: &str) -> Option<Misreading> {
        self.supply.game.misreading(&self.parsed(input))
    }

    fn faults(&self) -> Vec<KnownFault> {
        let known = |fault: &guseul::internal::Fault<G::Input>| KnownFault {
            name: fault.name,
            explanation: Message::new(format!("fault-{}", fault.name)),
            example: fault
                .witnesses
                .iter()
                .find(|it| self.supply.is_legal(it))
                .map(ToString::to_string),
        };
        self.faults.iter().map(known).collect()
    }

    fn faulty_answers(&self, first: usize, second: Option<usize>, input: &str) -> Vec<i64> {
        (self.faults[first].answers)(&self.parsed(input), second)
    }

    fn compare_steps(&self, input: &str, trace: &str) -> TraceCheck {
        self.supply
            .game
            .first_wrong_step(&self.parsed(input), trace)
            .unwrap_or(TraceCheck::NothingFound)
    }

    fn print_hint(&self, extension: Option<&str>) -> Message {
        self.supply.game.print_hint(extension)
    }

    fn workloads(&self, size: Option<usize>) -> Result<Vec<Workload>, String> {
        super::workloads::of(self, size)
    }
}
