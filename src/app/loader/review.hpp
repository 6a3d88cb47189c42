#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "app/loader/compiler.hpp"

namespace argand::app {

/// Whether mistakes stop a pattern from loading. A replay's kept sources must load as they did when it was recorded.
enum class Strictness { strict, lenient };

/// Asks the compiler for what it knows of an author's mistakes, and words its answer for the author.
class Review {
public:
    /// `headers` is the folder that holds argand/pattern.hpp.
    Review(const Compiler& compiler, const std::filesystem::path& headers, Strictness strictness);

    /// For the precompiled header and the author's file alike.
    [[nodiscard]] const Words& flags() const { return flags_; }

    /// Returns the warnings in the compiler's output. If it failed, or a mistake is an error, throws a CompileError
    /// that has only the errors. Each message starts with the author's own file and line.
    [[nodiscard]] std::string operator()(std::string_view output, bool failed) const;

private:
    std::filesystem::path engine_;
    Strictness strictness_;
    bool wants_unused_variables_;
    Words flags_;
};

}  // namespace argand::app
