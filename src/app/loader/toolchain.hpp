#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/loader/cache.hpp"
#include "app/loader/compiler.hpp"
#include "app/loader/linking.hpp"
#include "app/loader/recipe.hpp"
#include "app/loader/review.hpp"

namespace argand::app {

/// Where the engine that is running lies, whether in its build folder or installed.
struct Engine {
    std::filesystem::path library;
    std::filesystem::path headers;        ///< The folder that holds argand/pattern.hpp.
    std::filesystem::path game_template;  ///< The folder that `argand new --game` copies.
};

[[nodiscard]] Engine find_engine();

/// Whether its extension, in any letter case, is one of C++ source.
[[nodiscard]] bool is_cpp(const std::filesystem::path& file);

/// Throws an Error with the cause unless `file` can be read.
void require_source(const std::filesystem::path& file);

/// A source file, or all those of a game, as a shared library.
struct Compiled {
    std::filesystem::path library;
    Paths sources;         ///< The file, then the headers that it includes, but for the engine's and the system's.
    std::string warnings;  ///< The compiler's, whether it ran now or earlier.
    std::vector<ObjectFile> objects{};  ///< A game's.

    /// Whether no source has changed since the compiler began on it.
    [[nodiscard]] bool is_fresh() const;
};

/// A program that runs Catch2 tests.
struct TestProgram {
    std::filesystem::path file;
    std::string warnings;
};

/// Compiles authors' files against the running engine, with `find_compiler`'s choice.
/// Results are cached until a source, a header, the compiler or the engine changes.
class Toolchain {
public:
    /// A compiler that is missing or too old is an Error that says what to do.
    explicit Toolchain(const Cache& cache = Cache()) : Toolchain(cache, find_compiler(cache)) {}
    Toolchain(Cache cache, Compiler compiler, Strictness strictness = Strictness::strict);

    /// A pattern that uses what differs between machines, such as `rand`, is an Error with the line. So is
    /// one with a mistake that cannot be right.
    [[nodiscard]] Compiled compile_pattern(const std::filesystem::path& file) const;

    /// Likewise, from the real places of a game's sources, game.cpp first. Only those that have changed are compiled.
    [[nodiscard]] Compiled compile_game(const Paths& sources) const;
    /// The same sooner: what has changed is not optimised, and then the game is not yet checked for what differs.
    [[nodiscard]] Compiled draft_game(const Paths& sources) const;

    /// The patterns that these files include are refused as above. The files themselves may use anything, and whatever
    /// the game defines.
    [[nodiscard]] TestProgram build_tests(const Paths& files, const std::optional<Compiled>& game = {}) const;

private:
    /// A precompiled header, and the flags that it was made with.
    struct Prelude {
        Product header;
        Words flags;
    };
    using Verifier = std::function<void(const Compiled&)>;

    [[nodiscard]] Recipe recipe(const std::string& product, const Words& command, const Paths& inputs) const;
    [[nodiscard]] Prelude precompile(const char* header, const Words& more_flags) const;
    [[nodiscard]] Prelude optimised_prelude() const;
    [[nodiscard]] Prelude plain_prelude() const;
    [[nodiscard]] Recipe source_recipe(const std::string& product, const std::filesystem::path& file,
                                       const Prelude& prelude, const Words& flags) const;
    [[nodiscard]] Compiled compile(const std::filesystem::path& file, const Prelude& prelude,
                                   const Verifier& verify = {}) const;
    [[nodiscard]] Compiled to_compiled(const Product& product, const Prelude& prelude) const;
    void verify_included_patterns(const Compiled& test) const;

    void verify_game(const Compiled& game, const Paths& sources) const;
    [[nodiscard]] Words object_flags(const std::filesystem::path& game_file) const;
    [[nodiscard]] ObjectFile compile_object(const std::filesystem::path& file, const Prelude& prelude,
                                            const Words& flags) const;
    [[nodiscard]] ObjectFile draft_object(const std::filesystem::path& file, const Prelude& prelude,
                                          const Prelude& draft, const Words& flags) const;
    [[nodiscard]] std::vector<ObjectFile> compile_objects(const Paths& sources, const Prelude& prelude,
                                                          const std::optional<Prelude>& draft = {}) const;
    [[nodiscard]] Compiled link_game(std::vector<ObjectFile> objects, const Verifier& verify = {}) const;
    [[nodiscard]] Compiled compile_game_test(const std::filesystem::path& file, const Prelude& prelude,
                                             const Compiled& game) const;

    Cache cache_;
    Engine engine_;
    Compiler compiler_;
    Review review_;
    std::string identity_;
};

}  // namespace argand::app
