#include "app/loader/snapshot.hpp"

#include <functional>
#include <string_view>

#include "app/catalogue/catalogue.hpp"
#include "app/loader/source.hpp"
#include "argand/base/digest.hpp"
#include "argand/platform/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

// Goes down an absolute path as the system does. `follow` gives the real place of each step.
fs::path resolve_by_steps(const fs::path& path, const std::function<fs::path(const fs::path&)>& follow) {
    fs::path at = path.root_path();
    for (const fs::path& part : path.relative_path()) at = follow((at / part).lexically_normal());
    return at;
}

fs::path below(const fs::path& root, const fs::path& absolute) { return root / absolute.relative_path(); }

// The links are made again so that ".." and #pragma once mean what they did.
fs::path recreate_path_to(const fs::path& source, const Snapshot& snapshot, const fs::path& root) {
    const fs::path real = resolve_by_steps(source, [&](const fs::path& step) {
        fs::create_directories(below(root, step).parent_path());
        const auto link = snapshot.links.find(step);
        if (link == snapshot.links.end()) return step;
        fs::create_directories(below(root, link->second).parent_path());
        if (!fs::is_symlink(below(root, step))) fs::create_symlink(below(root, link->second), below(root, step));
        return link->second;
    });
    return below(root, real);
}

// No search folder can redirect an #include of an absolute path, which may also stand in a macro.
std::string redirected(std::string text, const Snapshot& snapshot, const fs::path& root) {
    for (const SourceFile& source : snapshot.sources)
        for (const std::string& name : {'"' + source.path.string() + '"', '<' + source.path.string() + '>'})
            for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos; at += name.size())
                text.insert(at + 1, root.string());
    return text;
}

// What a system header includes is not listed, and so not kept. For that, the original folders come last.
CompilerChoice compiler_below(const fs::path& root, const Snapshot& snapshot) {
    CompilerChoice choice = snapshot.knows_compiler ? snapshot.compiler : chosen_compiler();
    for (std::string& flag : choice.flags) flag = redirected(flag, snapshot, root);
    std::vector<SearchFolder> copies;
    for (const auto& [flag, folder] : snapshot.compiler.folders) {
        copies.push_back({flag, below(root, folder)});
        copies.push_back({flag == "-isystem" ? flag : "-idirafter", folder});
    }
    if (snapshot.knows_compiler) choice.folders.clear();
    choice.folders.insert(choice.folders.begin(), copies.begin(), copies.end());
    return choice;
}

std::uint64_t unpacking_key(const Snapshot& snapshot) {
    Digest digest;
    const auto add = [&](std::string_view name, std::string_view value) { digest.add(name, value); };
    for (const auto& [path, text] : snapshot.sources) add(path.native(), text);
    for (const auto& [link, target] : snapshot.links) add(link.native(), target.native());
    return digest.value();
}

}  // namespace

std::uint64_t Snapshot::hash() const {
    std::string text;
    for (const SourceFile& source : sources) text += source.text;
    return content_hash(text);
}

Snapshot take_snapshot(const Paths& sources) {
    Snapshot snapshot{.sources = {}, .working_folder = fs::current_path()};
    for (const fs::path& source : sources) {
        snapshot.sources.push_back({source, read_source(source)});
        resolve_by_steps(source, [&](const fs::path& step) {
            return fs::is_symlink(step) ? snapshot.links[step] = fs::canonical(step) : step;
        });
    }
    return snapshot;
}

Unpacked unpack(const Snapshot& snapshot, const Cache& cache) {
    const fs::path entry = cache.entry("unpacked", unpacking_key(snapshot));
    const FileLock lock = cache.lock(entry);
    const fs::path root = fs::canonical(entry);
    for (const auto& [path, text] : snapshot.sources)
        update_file(recreate_path_to(path, snapshot, root), redirected(text, snapshot, root));
    Unpacked unpacked{root, below(root, snapshot.file()), compiler_below(root, snapshot)};
    for (const fs::path& source : snapshot.game_sources) unpacked.game_sources.push_back(below(root, source));
    return unpacked;
}

}  // namespace argand::app
