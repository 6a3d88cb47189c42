#include "argand/game/validation.hpp"

#include <fmt/format.h>

#include "argand/game/stock.hpp"

namespace argand::game {
namespace {

constexpr int max_drops = 1000;
constexpr int max_seconds = 3600;
constexpr int max_duration = 60 * max_seconds;
constexpr int max_amount = 1'000'000'000;

template <class Number>
void require_within(Site site, const char* name, Number value, double min, double max) {
    if (const auto number = static_cast<double>(value); !(number >= min && number <= max))
        throw Fault(site, fmt::format("{} must be from {} to {}, not {}", name, min, max, value));
}

void validate(const Ship::Options& options, Site site) {
    require_within(site, "a ship's options.max", options.max, 0, Stock::max_options);
    require_within(site, "the period of a ship's options.fire", options.fire.period, 1, max_duration);
    if (options.place == nullptr) throw Fault(site, "a ship's options need a .place");
}

void validate(const Ship::Ring& ring, Site site) {
    require_within(site, "a ship's ring.duration", ring.duration, 1, max_duration);
    require_within(site, "a ship's ring.damage", ring.damage, 0, max_amount);
    require_within(site, "a ship's ring.reach", ring.reach.value_or(0), 0, 2 * max_field_side);
}

void validate(const Ship::Death& death, Site site) {
    require_within(site, "a ship's death.bomb_window", death.bomb_window, 0, max_duration);
    require_within(site, "a ship's death.delay", death.delay, 0, max_duration);
    require_within(site, "a ship's death.shield", death.shield, 0, max_duration);
    require_within(site, "a ship's death.bombs", death.bombs, 0, Stock::max_bombs);
    require_within(site, "a ship's death.power_lost", death.power_lost, 0, Stock::max_power);
    require_within(site, "a ship's death.power_items", death.power_items, 0, max_drops);
}

}  // namespace

void validate(const Drops& drops, Site site) {
    for (const int count : {drops.power, drops.points, drops.lives, drops.bombs, drops.own.count})
        require_within(site, "each count of drops", count, 0, max_drops);
}

void validate(const Enemy& enemy, Site site) {
    if (enemy.health < 1) refuse(site, "an enemy's health", "at least 1", enemy.health);
    validate(enemy.drops, site);
}

void validate(const Phase& phase, cmplx field, Site site) {
    if (phase.attack == nullptr) throw Fault(site, "each phase needs an .attack");
    if (phase.health < 1) refuse(site, "a phase's health", "at least 1", phase.health);
    require_within(site, "a phase's seconds", phase.seconds, 1, max_seconds);
    if (phase.place && !within_field(field, *phase.place))
        throw Fault(site, fmt::format("a phase's place must be on the field, not ({}, {})", phase.place->real(),
                                      phase.place->imag()));
    validate(phase.drops, site);
}

void validate(const Ship& ship, Site site) {
    require_within(site, "the period of a ship's fire", ship.fire.period, 1, max_duration);
    validate(ship.options, site);
    validate(ship.ring, site);
    require_within(site, "a ship's bomb_shield", ship.bomb_shield, 0, max_duration);
    validate(ship.death, site);
}

void validate(const Scoring& scoring, cmplx field, Site site) {
    const std::pair<const char*, std::int64_t> amounts[] = {
        {"scoring.graze", scoring.graze},
        {"scoring.hit", scoring.hit},
        {"scoring.kill", scoring.kill},
        {"scoring.spark", scoring.spark},
        {"scoring.point_item", scoring.point_item},
        {"scoring.point_item_per_graze", scoring.point_item_per_graze},
        {"scoring.power_item", scoring.power_item},
        {"scoring.spare_power_item", scoring.spare_power_item},
        {"scoring.capture", scoring.capture},
        {"scoring.clear", scoring.clear},
        {"scoring.clear_per_life", scoring.clear_per_life},
        {"scoring.clear_per_bomb", scoring.clear_per_bomb},
    };
    for (const auto& [name, amount] : amounts) require_within(site, name, amount, 0, max_amount);
    for (const std::int64_t score : scoring.extends)
        require_within(site, "each of scoring.extends", score, 1, Stock::max_score);
    require_within(site, "scoring.collection_line", scoring.collection_line.value_or(0), 0, field.imag() - 1);
}

}  // namespace argand::game
