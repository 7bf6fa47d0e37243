//! One jump to add: every allowed jump is tried, so the answer is the best there is.

use crate::design::appraiser::Appraiser;
use crate::design::layout::looks::Looks;
use crate::design::layout::space::{JumpKind, Placement};
use crate::design::limits;
use crate::design::random::Random;
use crate::design::rolls::Rolls;
use crate::design::spec::Spec;
use crate::message::message;
use crate::{Error, ErrorKind, Hint};

/// Of the jumps that meet a target, the seed picks among those that look about as well as the best.
const VARIETY: f64 = 1.;
const WORK_PER_PRICE: u64 = 10;

pub(in crate::design) fn try_each(
    spec: &Spec,
    kind: JumpKind,
    appraiser: &mut Appraiser,
) -> Result<Option<Vec<Placement>>, Error> {
    let (space, rolls) = (spec.space(), Rolls::new(spec.game));
    let prices = appraiser.prices(&rolls, &[])?;
    let is_exact = spec.has_exact_prices();
    let price = |jump| if is_exact { prices.price(jump) } else { None };
    let unpriced = space.each_allowed(kind).filter(|&jump| price(jump).is_none()).count();
    if unpriced as f64 * appraiser.work_per_board(prices.mean()) as f64 > limits::SINGLE_WORK {
        return Err(past_the_limit(unpriced));
    }

    let mut random = Random::new(spec.seed);
    let looks = Looks::new(spec, &mut random);
    let mut handsomest = None;
    let mut least_cost = f64::INFINITY;
    for jump in space.each_allowed(kind) {
        let cost = looks.cost(0, jump, least_cost) + VARIETY * random.fraction();
        // Once the target is met, a jump that looks worse need not be solved.
        if cost >= least_cost {
            continue;
        }
        appraiser.candidates += 1;
        appraiser.spend(WORK_PER_PRICE)?;
        let mean = match price(jump) {
            Some(mean) if !appraiser.is_record(mean) => mean,
            _ => appraiser.mean(&[jump])?,
        };
        if appraiser.overrun as f64 > limits::SINGLE_WORK {
            return Err(past_the_limit(unpriced));
        }
        if spec.may_hit(mean) && appraiser.accepts(&[jump])? {
            handsomest = Some(vec![jump]);
            least_cost = cost;
        }
    }
    if handsomest.is_some() { Ok(handsomest) } else { appraiser.settle() }
}

fn past_the_limit(boards: usize) -> Error {
    let message = message![
        format!("trying every jump here means solving {boards} boards afresh, which is past "),
        format!("the limit of {:e} operations; ", limits::SINGLE_WORK),
        Hint::set_to("jumps", 2),
        " searches instead",
    ];
    Error::new(ErrorKind::TooLarge, message)
}
