#include "app/loader/old_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "app/loader/source.hpp"
#include "argand/analysis/tokens.hpp"
#include "argand/base/text.hpp"
#include "argand/platform/locks.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view old_sources_prefix = "sources-";

// Sources get compiled and run, so they are taken only from a folder that Cache accepts as this user's.
Paths old_entries() try {
    Paths entries = visible_files_in(Cache::default_root());
    std::erase_if(entries, [](const fs::path& entry) { return !Cache::is_entry(entry); });
    if (!entries.empty()) static_cast<void>(Cache());
    return entries;
} catch (const Error&) {
    return {};
}

bool any_source_has(const Snapshot& snapshot, const std::string& words) {
    return std::ranges::any_of(snapshot.sources, [&](const SourceFile& source) { return source.text.contains(words); });
}

// The flags were not kept. If /a/b/c.hpp was included as "b/c.hpp", it was looked for in /a.
std::vector<SearchFolder> inferred_search_folders(const Snapshot& snapshot) {
    std::vector<SearchFolder> folders;
    for (const SourceFile& header : snapshot.sources) {
        const std::string& path = header.path.native();
        for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
            const std::string folder = path.substr(0, slash), name = path.substr(slash + 1);
            if (any_source_has(snapshot, '"' + name + '"')) folders.push_back({"-iquote", folder});
            if (any_source_has(snapshot, '<' + name + '>')) folders.push_back({"-I", folder});
        }
    }
    return folders;
}

// `sources` lists the original paths, each followed by a zero. The files are read from those paths below `root`.
std::optional<Snapshot> read_old_sources(const fs::path& entry, const fs::path& root, std::uint64_t hash) try {
    Snapshot snapshot{.sources = {}, .knows_compiler = false};
    std::istringstream list(read_source(entry / "sources"));
    for (std::string path; std::getline(list, path, '\0');)
        snapshot.sources.push_back({path, read_source(root / fs::path(path).lexically_normal().relative_path())});
    if (snapshot.sources.empty() || snapshot.hash() != hash) return std::nullopt;
    snapshot.working_folder = snapshot.file().parent_path();
    snapshot.compiler.folders = inferred_search_folders(snapshot);
    return snapshot;
} catch (const Error&) {
    return std::nullopt;
}

// A file that was saved while 0.1.0 copied it has spoiled the copy, and then only the originals can have the hash.
std::optional<Snapshot> read_old_entry(const fs::path& entry) {
    const std::string name = entry.filename().string();
    if (!name.starts_with(old_sources_prefix)) return std::nullopt;
    const std::uint64_t hash = std::strtoull(&name[old_sources_prefix.size()], nullptr, 16);
    std::optional<Snapshot> copy = read_old_sources(entry, entry / "copy", hash);
    return copy ? copy : read_old_sources(entry, "/", hash);
}

void add_if_data_file(const fs::path& file, FileContents& data) try {
    if (extension_of(file) == ".png" || extension_of(file) == ".xml") data[file.lexically_normal()] = read_source(file);
} catch (const Error&) {  // It is gone, or the words only look like a file's name.
}

// Without running the pattern, only its string literals tell which files it reads.
FileContents data_files_named_in(const Snapshot& snapshot) {
    FileContents data;
    for (const auto& [path, text] : snapshot.sources)
        for (const Token& token : tokens_of(text))
            if (token.text.starts_with('"'))
                add_if_data_file(path.parent_path() / token.text.substr(1, token.text.size() - 2), data);
    return data;
}

// The data files may have been edited since a replay was recorded, and be put back later. So it is kept both ways.
void keep_old_entry(const fs::path& entry, const std::function<void(const Snapshot&)>& keep) {
    std::optional<Snapshot> snapshot = read_old_entry(entry);
    if (!snapshot) return;
    keep(*snapshot);
    snapshot->data = data_files_named_in(*snapshot);
    if (!snapshot->data.empty()) keep(*snapshot);
}

}  // namespace

std::optional<Snapshot> snapshot_in_old_cache(std::uint64_t hash) {
    for (const fs::path& entry : old_entries())
        if (entry.filename() == fmt::format("{}{:016x}", old_sources_prefix, hash)) return read_old_entry(entry);
    return std::nullopt;
}

void empty_old_cache(const std::function<void(const Snapshot&)>& keep) {
    for (const fs::path& entry : old_entries()) {
        const FileLock lock = lock_folder(entry);
        keep_old_entry(entry, keep);
        std::error_code tried_again_next_time;
        fs::remove_all(entry, tried_again_next_time);
    }
}

}  // namespace argand::app
