#include "argand/game/session.hpp"

#include "argand/game/game_rules.hpp"
#include "argand/replay/default_state.hpp"

namespace argand {
namespace game {
namespace {

Stock to_stock(const CarriedState& given) {
    const CarriedState state = checked_default_state(given);
    const auto count = [&](std::size_t index) { return static_cast<int>(state[index]); };
    return {count(0), count(1), count(2), state[3], count(4), count(5), count(6), count(7), count(8)};
}

// Takes the pairs that follow the stock.
Counters take_counters(CarriedState& state) {
    Counters counters;
    for (; state.size() >= default_state_fields.size() + 2; state.resize(state.size() - 2))
        counters[state[state.size() - 2]] = state.back();
    return counters;
}

}  // namespace

RuleSet make_rule_set(std::string name, const Ship& ship, const Scoring& scoring, Site site) {
    return {std::move(name), [=](CarriedState state) {
                Counters counters = take_counters(state);
                return std::make_unique<GameRules>(to_stock(state), ship, scoring, site, std::move(counters));
            }};
}

CarriedState to_state(const Stock& stock) {
    const auto& [lives, bombs, power, score, graze, point_items, captures, misses, continues] = stock;
    return {lives, bombs, power, score, graze, point_items, captures, misses, continues};
}

RuleSet rule_set() { return make_rule_set(default_rules_name, {}, {}, {}); }

RuleSet rule_set(std::string name, const Ship& ship, const Scoring& scoring, Site site) {
    if (name == default_rules_name)
        throw Fault(site, "the stock rules are named \"" + name + "\"; choose another name");
    return make_rule_set(std::move(name), ship, scoring, site);
}

}  // namespace game

std::vector<Part> parts_of(const Pattern& pattern, const Setup& setup) {
    const World world(pattern, setup);
    const GameState* state = game_state(world);
    return state == nullptr ? std::vector<Part>{} : state->parts;
}

Start practice_from(int part, Setup setup) {
    setup.params["from"] = part;
    return {std::move(setup), Mode::game, game::to_state({.power = 300})};
}

Start practice_only(int part, Setup setup) {
    setup.params["to"] = part;
    return practice_from(part, std::move(setup));
}

}  // namespace argand
