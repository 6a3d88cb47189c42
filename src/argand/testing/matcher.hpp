#pragma once

#include <optional>
#include <span>
#include <variant>

#include "argand/analysis/trace.hpp"

namespace argand {

class Svg;

/// What a matcher is asked about.
class Subject {
public:
    /// Gives false to stop.
    using Visit = std::function<bool(std::span<const Sample>)>;

    Subject(Trace trace) : what_(std::move(trace)) {}
    Subject(Snapshot snapshot) : what_(std::move(snapshot)) {}
    Subject(std::vector<Sample> samples) : what_(std::move(samples)) {}
    Subject(const Sample& sample) : what_(std::vector{sample}) {}
    Subject(cmplx point) : what_(point) {}

    /// Visits the bullets of each frame. A list counts as one frame. Throws an Error for a point.
    void each_frame(const Visit& visit) const;
    /// Each bullet as first seen, and as last seen.
    [[nodiscard]] std::vector<Sample> births() const;
    [[nodiscard]] std::vector<Sample> ends() const;
    /// Whether bullets may be missing because they left the field.
    [[nodiscard]] bool culls() const;
    /// The size of the field that the bullets are on; the default's for a point or an empty list.
    [[nodiscard]] cmplx field() const;
    /// Null unless it is a `Kind`.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&what_);
    }
    /// Throws an Error that names the matcher unless it is a Trace.
    [[nodiscard]] const Trace& trace(std::string_view matcher) const;

private:
    std::variant<Trace, Snapshot, std::vector<Sample>, cmplx> what_;
};

/// Why a subject does not match.
struct Mismatch {
    std::string expected;
    std::string actual;
    std::optional<Sample> sample{};        ///< The bullet at fault, on its frame.
    std::optional<cmplx> place{};          ///< Where a bullet should have been.
    std::optional<int> frame{};            ///< If there is no bullet to give it.
    std::function<void(Svg&)> annotate{};  ///< Adds to the picture.
    std::function<void(Svg&)> picture{};   ///< Draws in place of the subject.
    bool vacuous = false;                  ///< There was nothing to judge, so the opposite rule fails too.
};

/// A rule for CHECK_THAT and REQUIRE_THAT. Join rules with `&&`, `||` and `!`.
class Matcher {
public:
    using Rule = std::function<std::optional<Mismatch>(const Subject&)>;

    Matcher(std::string description, Rule rule) : description_(std::move(description)), rule_(std::move(rule)) {}

    [[nodiscard]] bool match(const Subject& subject) const;
    /// What the rule asks. After a failed match it goes on to say what was found, and writes a picture of that to
    /// the folder that ARGAND_FAILURES names, or else to argand-failures.
    [[nodiscard]] std::string toString() const;

    friend Matcher operator!(const Matcher& matcher);
    friend Matcher operator&&(const Matcher& a, const Matcher& b);
    friend Matcher operator||(const Matcher& a, const Matcher& b);

private:
    std::string description_;
    Rule rule_;
    mutable std::optional<std::pair<Subject, Mismatch>> failure_;
};

}  // namespace argand
