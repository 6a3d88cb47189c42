#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/cli/options.hpp"
#include "app/loader/loader.hpp"
#include "argand/analysis/dodge.hpp"
#include "argand/analysis/findings.hpp"

namespace argand::app {

/// A pattern under check, with what its source shows.
struct Inspected {
    LoadedPattern loaded;
    bool demonstration = false;
};

/// Loads P, and reads its source.
[[nodiscard]] Inspected inspect(const std::string& pattern);

/// The outcome of one run's check.
struct Report {
    const Inspected* pattern;
    Scenario scenario;
    NamedPattern recorded{};  ///< What a replay of its route names.
    std::optional<std::string> stage{};
    std::optional<std::size_t> ship{};
    std::string part{};  ///< The name of a game's card or other part, if that is checked alone.
    /// So many reports before this is one for a ship with the same figures, whose proof serves for both.
    std::size_t proved_before = 0;
    Dodge dodge{};
    std::vector<Finding> findings{};
};

/// A report to fill in for each run that the options ask of P.
[[nodiscard]] std::vector<Report> plan_checks(const Inspected& pattern, const CheckOptions& options);

/// Each difficulty and each seed that the options ask for.
[[nodiscard]] std::vector<Setup> setups_of(const CheckOptions& options, const Setup& defaults = Setup());

/// Empty if it is of no ship in particular.
[[nodiscard]] std::string ship_name_of(const Report& report);

/// "spiral --seed 3": what `argand view` needs to show the same run.
[[nodiscard]] std::string title_of(const Report& report);

/// A line for each run, the worst verdicts first, and then each finding once.
[[nodiscard]] std::string as_text(std::span<const Report> reports);
[[nodiscard]] std::string as_json(std::span<const Report> reports);

/// `impossible` is worse than `unknown`.
[[nodiscard]] Verdict worst_of(std::span<const Report> reports);

}  // namespace argand::app
