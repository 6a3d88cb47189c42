// After its signature, the file is a row of records: a kind, a name and a value, each as "LENGTH:BYTES\n".
#include "app/loader/snapshot_file.hpp"

#include <fmt/format.h>

#include <charconv>
#include <string_view>

#include "argand/platform/files.hpp"
#include "argand/replay/kept_sources.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view snapshot_signature = "argand snapshot 1\n";
// A reader of version 1 would skip the records that make it a game.
constexpr std::string_view game_snapshot_signature = "argand snapshot 2\n";

fs::path data_file_folder() { return kept_sources::folder() / "data"; }

struct SnapshotReader {
    const fs::path& file;
    std::string_view rest;

    [[noreturn]] void reject() const { throw Error(file.string() + ": it is damaged, or from a newer Argand"); }

    std::string field() {
        std::size_t size = 0;
        const auto [colon, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
        rest.remove_prefix(static_cast<std::size_t>(colon - rest.data()));
        if (failure != std::errc() || rest.size() < 2 || size > rest.size() - 2) reject();
        std::string bytes(rest.substr(1, size));
        rest.remove_prefix(size + 2);
        return bytes;
    }

    void read_record(Snapshot& snapshot) {
        const std::string kind = field(), name = field(), value = field();
        if (kind == "source") snapshot.sources.push_back({name, value});
        if (kind == "game source") snapshot.game_sources.emplace_back(name);
        if (kind == "link") snapshot.links[name] = value;
        if (kind == "working folder") snapshot.working_folder = name;
        if (kind == "program") snapshot.compiler.program.push_back(name);
        if (kind == "flag") snapshot.compiler.flags.push_back(name);
        if (kind == "search folder") snapshot.compiler.folders.push_back({name, value});
        if (kind == "unknown compiler") snapshot.knows_compiler = false;
        if (kind == "data") snapshot.data[name] = read_data_file(value);
    }
};

}  // namespace

std::string store_data_file(std::string_view bytes) { return kept_sources::add(data_file_folder(), bytes); }

std::string read_data_file(const std::string& name) {
    const fs::path file = data_file_folder() / name;
    std::string bytes = read_file(file, kept_sources::max_bytes);
    if (kept_sources::name_for(bytes) != name) throw Error(file.string() + ": it is damaged");
    return bytes;
}

std::string store_snapshot(const Snapshot& snapshot) {
    std::string bytes(snapshot.game_sources.empty() ? snapshot_signature : game_snapshot_signature);
    const auto put = [&](std::string_view kind, std::string_view name = "", std::string_view value = "") {
        for (const std::string_view field : {kind, name, value}) bytes += fmt::format("{}:{}\n", field.size(), field);
    };
    put("working folder", snapshot.working_folder.native());
    for (const std::string& word : snapshot.compiler.program) put("program", word);
    for (const std::string& word : snapshot.compiler.flags) put("flag", word);
    for (const auto& [flag, folder] : snapshot.compiler.folders) put("search folder", flag, folder.native());
    if (!snapshot.knows_compiler) put("unknown compiler");
    for (const auto& [link, target] : snapshot.links) put("link", link.native(), target.native());
    for (const auto& [path, data] : snapshot.data) put("data", path.native(), store_data_file(data));
    for (const fs::path& source : snapshot.game_sources) put("game source", source.native());
    for (const auto& [path, text] : snapshot.sources) put("source", path.native(), text);
    return bytes;
}

Snapshot read_snapshot(const fs::path& file) { return parse_snapshot(read_file(file, kept_sources::max_bytes), file); }

Snapshot parse_snapshot(std::string_view bytes, const fs::path& file) {
    SnapshotReader reader{file, bytes};
    if (!bytes.starts_with(snapshot_signature) && !bytes.starts_with(game_snapshot_signature)) reader.reject();
    reader.rest.remove_prefix(snapshot_signature.size());
    Snapshot snapshot;
    while (!reader.rest.empty()) reader.read_record(snapshot);
    if (snapshot.sources.empty()) reader.reject();
    return snapshot;
}

}  // namespace argand::app
