#pragma once

#include <span>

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
    Dodge dodge{};
    std::vector<Finding> findings{};
};

/// "spiral --seed 3": what `argand view` needs to show the same run.
[[nodiscard]] std::string title_of(const Report& report);

/// A line for each run, the worst verdicts first, and then each finding once.
[[nodiscard]] std::string as_text(std::span<const Report> reports);
[[nodiscard]] std::string as_json(std::span<const Report> reports);

/// `impossible` is worse than `unknown`.
[[nodiscard]] Verdict worst_of(std::span<const Report> reports);

}  // namespace argand::app
