#include "app/loader/recipe.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <cstring>
#include <optional>

#include "argand/base/error.hpp"
#include "argand/platform/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t longest_list = 16 << 20;
constexpr std::string_view manifest_version = "argand manifest 2";

std::uint64_t key_of(const Recipe& recipe) {
    std::string text = std::string(manifest_version) + recipe.identity;
    for (const std::string& word : recipe.command) text += '\0' + word;
    return XXH3_64bits(text.data(), text.size());
}

// A manifest has the warnings and a zero, then a record for the product and for each input: the stamp's bytes, the
// path, and a zero.
std::string manifest_record(const std::string& file, const FileStamp& stamp) {
    return std::string(reinterpret_cast<const char*>(&stamp), sizeof stamp) + file + '\0';
}

std::optional<Product> fresh_product(const fs::path& manifest_file) {
    if (!stamp_of(manifest_file).exists()) return std::nullopt;
    const std::string manifest = read_file(manifest_file, longest_list);
    std::vector<std::string> files;
    const std::string warnings = manifest.substr(0, manifest.find('\0'));
    for (std::size_t at = warnings.size() + 1; at + sizeof(FileStamp) < manifest.size();
         at += sizeof(FileStamp) + files.back().size() + 1) {
        FileStamp recorded;
        std::memcpy(&recorded, &manifest[at], sizeof recorded);
        files.emplace_back(&manifest[at + sizeof recorded]);
        if (!recorded.exists() || recorded != stamp_of(files.back().c_str())) return std::nullopt;
    }
    if (files.empty()) return std::nullopt;
    return Product{
        files.front(), {std::make_move_iterator(files.begin() + 1), std::make_move_iterator(files.end())}, warnings};
}

// An input that was saved while the compiler ran gets no stamp, so that the next call compiles it again.
std::string manifest_of(const Product& product, std::chrono::system_clock::time_point started) {
    std::string manifest = product.warnings + '\0' + manifest_record(product.file, stamp_of(product.file));
    for (const std::string& input : product.inputs) {
        const FileStamp stamp = stamp_of(input.c_str());
        manifest += manifest_record(input, stamp.is_after(started) ? FileStamp{} : stamp);
    }
    return manifest;
}

bool lists_headers(const Words& command) {
    return std::ranges::any_of(command, [](const std::string& word) { return word == "-MD" || word == "-MMD"; });
}

// Clang names such a file and then crashes, at length.
void refuse_utf16(std::string_view lines) {
    constexpr std::string_view before = "byte order mark detected in '";
    const std::size_t at = lines.find(before);
    if (at == std::string_view::npos) return;
    const std::string_view rest = lines.substr(at + before.size());
    throw CompileError(fmt::format("{}: the compiler cannot read its encoding; save it as UTF-8",
                                   rest.substr(0, rest.find("', but"))));
}

// Returns its warnings.
std::string run_compiler(const Recipe& recipe, const Words& more) {
    const Words command = recipe.command + more + (recipe.last_words ? recipe.last_words() : Words{});
    Finished compiler = Process(command).wait();
    std::string lines = compiler.out + compiler.err;
    std::erase(lines, '\0');
    if (compiler.status != 0) refuse_utf16(lines);
    if (recipe.review && !lines.empty()) return recipe.review(lines, compiler.status != 0);
    if (compiler.status == 0) return lines;
    if (lines.ends_with('\n')) lines.pop_back();
    if (!lines.empty()) throw CompileError(lines);
    throw CompileError(
        fmt::format("{} ended with status {}; set CXX to a C++20 compiler", command[0], compiler.status));
}

std::vector<std::string> inputs_of(const Recipe& recipe, const fs::path& rule_file) {
    std::vector<std::string> inputs;
    const auto add = [&](const fs::path& input) {
        const std::string file = fs::absolute(input).string();
        if (std::ranges::find(inputs, file) == inputs.end()) inputs.push_back(file);
    };
    std::ranges::for_each(recipe.inputs, add);
    if (lists_headers(recipe.command))
        std::ranges::for_each(parse_dependencies(read_file(rule_file, longest_list)), add);
    return inputs;
}

Product run_recipe(const Recipe& recipe, const fs::path& entry) {
    const fs::path draft = entry / "draft", rule = entry / "headers";
    const auto started = std::chrono::system_clock::now();
    const Words listing = lists_headers(recipe.command) ? Words{"-MT", "product", "-MF", rule} : Words{};
    const std::string warnings = run_compiler(recipe, listing + Words{"-o", draft});
    if (!fs::exists(draft)) throw CompileError(recipe.command[0] + " wrote no output; set CXX to a C++20 compiler");
    Product product{entry / recipe.product, inputs_of(recipe, rule), warnings};
    fs::rename(draft, product.file);
    if (recipe.verify) recipe.verify(product);
    write_file(entry / "manifest", manifest_of(product, started));
    return product;
}

}  // namespace

Product make(const Cache& cache, const Recipe& recipe) {
    const fs::path entry = cache.entry("build", key_of(recipe));
    if (std::optional<Product> product = fresh_product(entry / "manifest")) return std::move(*product);
    const FileLock lock = cache.lock(entry);
    if (std::optional<Product> product = fresh_product(entry / "manifest")) return std::move(*product);
    Product product = run_recipe(recipe, entry);
    cache.trim();
    return product;
}

bool is_made(const Cache& cache, const Recipe& recipe) {
    return fresh_product(cache.entry("build", key_of(recipe)) / "manifest").has_value();
}

bool is_fresh(const fs::path& product) { return fresh_product(product.parent_path() / "manifest").has_value(); }

std::vector<std::string> parse_dependencies(std::string_view rule) {
    std::vector<std::string> files(1);
    for (std::size_t at = rule.find(':') + 1; at < rule.size(); ++at) {
        const std::string_view pair = rule.substr(at, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "\\:" || pair == "$$")
            files.back() += rule[++at];
        else if (pair == "\\\n" || rule[at] == ' ' || rule[at] == '\n')
            files.emplace_back();
        else
            files.back() += rule[at];
    }
    std::erase(files, "");
    return files;
}

}  // namespace argand::app
