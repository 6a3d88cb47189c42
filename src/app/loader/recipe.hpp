#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/loader/cache.hpp"
#include "argand/base/error.hpp"
#include "argand/platform/process.hpp"

namespace argand::app {

using Paths = std::vector<std::filesystem::path>;

/// A file in the cache, and what it was made from.
struct Product {
    std::filesystem::path file;
    std::vector<std::string> inputs;  ///< Absolute paths. The recipe's own come first.
    std::string warnings;             ///< What the compiler printed when it made the file.
};

/// One run of the compiler that makes one file.
struct Recipe {
    std::string product;   ///< The file's name.
    Words command;         ///< Without -o. If it has -MD or -MMD, the headers that it reads count as inputs.
    std::string identity;  ///< Whatever else tells this recipe from others, such as the compiler's stamp.
    Paths inputs;
    /// Sees each new product, and keeps it out of the cache by throwing.
    std::function<void(const Product&)> verify{};
    /// Turns what the compiler printed into the product's warnings, or throws a CompileError.
    std::function<std::string(std::string_view output, bool failed)> review{};
    /// Ends the command with what costs time to work out, and depends only on the inputs.
    std::function<Words()> last_words{};
};

/// The compiler failed. The message is its own lines.
class CompileError : public Error {
public:
    using Error::Error;
};

/// Runs the recipe, unless the cache has its product and no input has changed since.
[[nodiscard]] Product make(const Cache& cache, const Recipe& recipe);

/// Whether `make` would have nothing to run.
[[nodiscard]] bool is_made(const Cache& cache, const Recipe& recipe);

/// Whether no input of a product has changed since the compiler began to make it.
[[nodiscard]] bool is_fresh(const std::filesystem::path& product);

/// The prerequisites in the one rule of a compiler's dependency file.
[[nodiscard]] std::vector<std::string> parse_dependencies(std::string_view rule);

}  // namespace argand::app
