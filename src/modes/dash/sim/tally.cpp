#include "piggyback/sim/tables.hpp"

#include <algorithm>

namespace piggyback::sim {
namespace {

void earn(Tally& tally, const Tables& tables, Score score) {
    tally.score = std::min(tally.score + score, kTopScore);
    while (tally.steps.size() < tables.stages.size() && tally.score >= tables.stages[tally.steps.size()].from) {
        tally.steps.push_back(0);
    }
}

}  // namespace

void Tally::add_step(const Tables& tables) {
    ++steps.back();
    earn(*this, tables, tables.stages[stage()].per_step);
}

void Tally::add_item(const Tables& tables, int item) {
    if (item >= std::ssize(taken)) taken.resize(item + 1);
    ++taken[item];
    earn(*this, tables, tables.items[item].score);
}

}  // namespace piggyback::sim
