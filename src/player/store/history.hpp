#pragma once

#include <map>
#include <string>

#include "argand/world/difficulty.hpp"

namespace argand::app {

/// A spell card, and how it was met.
struct CardKey {
    static constexpr std::size_t max_name_bytes = 300;  ///< The rest of a name is ignored.

    std::string card;
    std::string ship;
    Difficulty difficulty = Difficulty::normal;
    bool practice = false;

    auto operator<=>(const CardKey&) const = default;
};

struct CardTally {
    static constexpr int max = 999'999'999;

    int tries = 0;
    int captures = 0;

    bool operator==(const CardTally&) const = default;
};

/// "3 / 12"
[[nodiscard]] std::string captures_of_tries(CardTally tally);

/// How often each card has been tried and captured.
class History {
public:
    void add(const CardKey& key, CardTally more);

    /// Zeros for a card that was never met.
    [[nodiscard]] CardTally of(const CardKey& key) const;
    [[nodiscard]] const std::map<CardKey, CardTally>& tallies() const { return tallies_; }

    bool operator==(const History&) const = default;

private:
    std::map<CardKey, CardTally> tallies_;
};

}  // namespace argand::app
