// The part of Toolchain that builds a game's folder.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "app/loader/parallel.hpp"
#include "app/loader/portability.hpp"
#include "app/loader/source.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* object_name = "object.o";

// Each file that includes a header repeats its messages. The lines of an excerpt are indented.
std::string without_repeats(const Words& outputs) {
    std::set<std::string_view> told;
    std::string text;
    for (const std::string& output : outputs)
        for (bool is_new = true; const std::string_view line : lines_of(output)) {
            if (!line.starts_with(' ')) is_new = told.insert(line).second;
            if (is_new) text.append(line) += '\n';
        }
    return text;
}

std::set<fs::path> included_by(std::span<const ObjectFile> objects) {
    std::set<fs::path> included;
    for (const ObjectFile& object : objects)
        for (std::size_t at = 1; at < object.sources.size(); ++at)
            included.insert(object.sources[at].lexically_normal());
    return included;
}

// In an order that does not depend on the folder's place, since their text is hashed.
Paths all_sources(std::span<const ObjectFile> objects) {
    Paths sources;
    std::set<fs::path> seen;
    for (const ObjectFile& object : objects)
        for (const fs::path& source : object.sources)
            if (seen.insert(source.lexically_normal()).second) sources.push_back(source);
    return sources;
}

}  // namespace

Compiled Toolchain::compile_game(const Paths& sources) const {
    return link_game(compile_objects(sources, optimised_prelude()),
                     [&](const Compiled& game) { verify_game(game, sources); });
}

Compiled Toolchain::draft_game(const Paths& sources) const {
    std::vector<ObjectFile> objects =
        compile_objects(sources, optimised_prelude(), precompile("argand/host/game_prelude.hpp", {"-O0"}));
    return std::ranges::any_of(objects, &ObjectFile::is_draft) ? link_game(std::move(objects)) : compile_game(sources);
}

void Toolchain::verify_game(const Compiled& game, const Paths& sources) const {
    if (!may_be_unportable(game.library, game.sources)) return;
    const Compiled plain = link_game(compile_objects(sources, plain_prelude()));
    require_portable(plain.library, plain.sources);
}

// A .cpp file that another includes is no source of its own, and need not compile alone.
std::vector<ObjectFile> Toolchain::compile_objects(const Paths& sources, const Prelude& prelude,
                                                   const std::optional<Prelude>& draft) const {
    const Words flags =
        object_flags(sources.front()) + Words{"-include", engine_.headers / "argand/host/folder_prelude.hpp"};
    std::vector<ObjectFile> objects(sources.size());
    Words errors(sources.size());
    in_parallel(sources.size(), std::nullopt, [&](std::size_t at) {
        try {
            objects[at] =
                draft ? draft_object(sources[at], prelude, *draft, flags) : compile_object(sources[at], prelude, flags);
        } catch (const CompileError& failure) {
            errors[at] = failure.what();
        }
    });
    const std::set<fs::path> included = included_by(objects);
    for (std::size_t at = 1; at < sources.size(); ++at)
        if (included.contains(sources[at])) objects[at] = {}, errors[at].clear();
    if (const std::string text = without_repeats(errors); !text.empty()) throw CompileError(std::string(trimmed(text)));
    std::erase_if(objects, [](const ObjectFile& object) { return object.file.empty(); });
    return objects;
}

// GCC would share inline variables among all the versions of a game that one process loads.
Words Toolchain::object_flags(const fs::path& game_file) const {
    const fs::path folder = fs::path(spelling_of(game_file)).parent_path();
    return Words{"-c", "-iquote", folder.empty() ? "." : folder} +
           (compiler_.is_clang ? Words{} : Words{"-fno-gnu-unique"});
}

ObjectFile Toolchain::compile_object(const fs::path& file, const Prelude& prelude, const Words& flags) const {
    const Compiled object = to_compiled(make(cache_, source_recipe(object_name, file, prelude, flags)), prelude);
    return {object.library, object.sources, object.warnings};
}

// A draft has all of <argand/game.hpp> before it, whose names may be those of a file that does not include that.
ObjectFile Toolchain::draft_object(const fs::path& file, const Prelude& prelude, const Prelude& draft,
                                   const Words& flags) const {
    if (!is_made(cache_, source_recipe(object_name, file, prelude, flags))) try {
            ObjectFile object = compile_object(file, draft, flags);
            object.is_draft = true;
            return object;
        } catch (const CompileError&) {  // If the mistake is the author's, it comes again.
        }
    return compile_object(file, prelude, flags);
}

Compiled Toolchain::link_game(std::vector<ObjectFile> objects, const Verifier& verify) const {
    Compiled game{{}, all_sources(objects), "", std::move(objects)};
    Paths files;
    Words warnings;
    for (const ObjectFile& object : game.objects) files.push_back(object.file), warnings.push_back(object.warnings);
    Recipe library = recipe("library.so", compiler_.command + Words{"-shared", "-Wl,-Bsymbolic"}, files);
    library.identity += fmt::format("{}", fmt::join(compiler_.link_flags, " "));
    library.last_words = [&] { return link_order(game.objects) + compiler_.link_flags; };
    if (verify) library.verify = [&](const Product& made) { verify({made.file, game.sources}); };
    const Product product = make(cache_, library);
    game.library = product.file;
    game.warnings = without_repeats(warnings) + product.warnings;
    return game;
}

// A test shares the game's inline variables, so that a type has one address. But one that includes a .cpp file has its
// own copy of all that that defines, which would otherwise be made and destroyed twice.
Compiled Toolchain::compile_game_test(const fs::path& file, const Prelude& prelude, const Compiled& game) const {
    const ObjectFile object = compile_object(file, prelude, object_flags(game.sources.front()));
    const bool has_copies = std::ranges::any_of(std::span(object.sources).subspan(1), is_cpp);
    const Words link{"-shared", has_copies ? "-Wl,-Bsymbolic" : "-Wl,-Bsymbolic-functions", object.file,
                     "-Wl,--no-as-needed", game.library};
    const Product product =
        make(cache_, recipe("library.so", compiler_.command + link + compiler_.link_flags, {object.file}));
    return {product.file, object.sources, object.warnings + product.warnings};
}

}  // namespace argand::app
