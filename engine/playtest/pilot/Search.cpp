#include "engine/playtest/pilot/Search.h"

namespace sw {
namespace {

constexpr int mostFailedMends = 3;

} // namespace

SearchResult search(const Plan &present, bool presentIsTheWish, const Move &wish, const SearchOrders &orders,
                    Foresight &foresight, Repertoire &repertoire, const Simulator &simulator)
{
    SearchResult best{present, {}, presentIsTheWish};
    const auto isDone = [&] {
        const bool hasTriedOne = best.outcome.value > -infinity;
        const bool willDo = best.outcome.harm < worth::aTrifle && (!orders.wantsAGain || best.outcome.gain > 0);
        const bool isUrgent = !orders.isThorough || best.outcome.harm > worth::aWound;
        return hasTriedOne && (willDo || simulator.isWornOut() ||
                               simulator.work() >= (isUrgent ? orders.lastUrgentWork : orders.lastWork));
    };
    const auto consider = [&](Plan plan, bool isTheWish = false) {
        if (isDone())
            return Outcome();
        // A plan that is made up must work whether its keys come early or late.
        const bool isMadeUp = orders.isThorough && !isTheWish;
        Outcome outcome = foresight.foresee(plan, isMadeUp ? Timing::Early : Timing::OnTime);
        if (isMadeUp && outcome.value > best.outcome.value) {
            const Outcome late = foresight.foresee(plan, Timing::Late);
            const double value = (outcome.value + late.value) / 2;
            outcome = late.harm > outcome.harm ? late : outcome;
            outcome.value = value;
        }
        if (outcome.value > best.outcome.value)
            best = {std::move(plan), outcome, isTheWish};
        return outcome;
    };
    const auto goingOnWith = [&present](const std::vector<Move> &moves) {
        Plan plan = present;
        for (const Move &move : moves)
            plan.switchTo(move);
        return plan;
    };

    const bool hasAPlan = !presentIsTheWish && !present.moves.empty();
    if (hasAPlan && orders.keepsItsPlan)
        consider(present);
    consider(goingOnWith({wish}), true);
    if (hasAPlan && !orders.keepsItsPlan)
        consider(present);
    if (!isDone() && best.outcome.harm >= worth::aTrifle) {
        for (const std::vector<Move> &escape : repertoire.escapesFrom(best.outcome.culprit))
            consider(goingOnWith(escape));
    }
    while (orders.isThorough && !isDone()) {
        Plan plan = repertoire.vary(best.plan, best.outcome);
        Outcome outcome = consider(plan);
        // A plan that would be the best but for its harm is mended, for as long as mending delays the harm.
        const auto isWorthMending = [&] {
            return outcome.harm >= worth::aTrifle && outcome.promise > best.outcome.value;
        };
        for (int failures = 0; failures < mostFailedMends && isWorthMending() && !isDone();) {
            Plan mended = repertoire.mend(plan, outcome);
            if (const Outcome after = consider(mended); after.value > -infinity && after.harm < outcome.harm) {
                plan = std::move(mended);
                outcome = after;
            } else {
                ++failures;
            }
        }
    }
    return best;
}

} // namespace sw
