#include "player/store/history.hpp"

#include <algorithm>

#include "player/store/file_names.hpp"

namespace argand::app {
namespace {

CardKey with_short_names(const CardKey& key) {
    const auto shortened = [](const std::string& name) { return first_letters(name, CardKey::max_name_bytes); };
    return {shortened(key.card), shortened(key.ship), key.difficulty, key.practice};
}

}  // namespace

std::string captures_of_tries(CardTally tally) {
    return std::to_string(tally.captures) + " / " + std::to_string(tally.tries);
}

void History::add(const CardKey& key, CardTally more) {
    CardTally& tally = tallies_[with_short_names(key)];
    tally.tries = std::min(tally.tries + more.tries, CardTally::max);
    tally.captures = std::min(tally.captures + more.captures, CardTally::max);
}

CardTally History::of(const CardKey& key) const {
    const auto found = tallies_.find(with_short_names(key));
    return found == tallies_.end() ? CardTally{} : found->second;
}

}  // namespace argand::app
