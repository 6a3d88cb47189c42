#include <fmt/format.h>

#include <cctype>
#include <filesystem>

#include "app/cli/commands.hpp"
#include "app/cli/new_files.hpp"
#include "app/cli/setup.hpp"
#include "app/loader/source.hpp"
#include "app/loader/toolchain.hpp"
#include "argand/platform/files.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* next_steps = R"(wrote {0}, a small whole game. Its README.txt says what is where.
  argand play {0}
  argand view {0}     shows each save at once
  argand test {0}
  argand check {0}    proves that it can be dodged
)";

// "stolen_moon" is "Stolen Moon".
std::string title_from(std::string name) {
    for (char before = ' '; char& letter : name) {
        if (letter == '_' || letter == '-') letter = ' ';
        if (before == ' ') letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        before = letter;
    }
    return name;
}

std::string with_title(std::string source, const std::string& title) {
    constexpr std::string_view field = ".title = \"";
    const std::size_t start = source.find(field, source.find("ARGAND_GAME(")) + field.size();
    return source.replace(start, source.find('"', start) - start, title);
}

std::string with_name(std::string text, const std::string& name) {
    constexpr std::string_view mark = "NAME";
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos; at += name.size())
        text.replace(at, mark.size(), name);
    return text;
}

// Files are written anew, since those that are installed may be read-only.
void copy_folder(const fs::path& from, const fs::path& to) {
    create_folder(to);
    for (const fs::path& path : visible_files_in(from))
        fs::is_directory(path) ? copy_folder(path, to / path.filename())
                               : write_file(to / path.filename(), read_source(path));
}

void write_game(const fs::path& folder, const std::string& name) {
    const fs::path original = find_engine().game_template;
    const std::string source = with_title(read_source(original / "game.cpp"), title_from(name));
    copy_folder(original, folder);
    write_file(folder / "game.cpp", source);
    write_file(folder / "README.txt", with_name(read_source(original / "README.txt"), shell_word(name)));
    write_file(folder / "compile_flags.txt", editor_flags() + "-iquote.\n");
}

}  // namespace

// It is written under a hidden name, so that a failure leaves no half of a game.
Status new_game_command(const std::string& name) {
    const fs::path folder = name.substr(0, name.find_last_not_of('/') + 1);
    require_plain_name(folder, "game");
    require_free(folder);
    const fs::path draft = folder.parent_path() / fmt::format(".argand-new-{}", this_process_id());
    try {
        write_game(draft, folder.filename());
        fs::rename(draft, folder);
    } catch (const std::runtime_error& failure) {
        std::error_code never_made;
        fs::remove_all(draft, never_made);
        throw Error(fmt::format("{}: the game was not written: {}", name, failure.what()));
    }
    fmt::print(stderr, next_steps, shell_word(name.starts_with('-') ? "./" + folder.string() : folder.string()));
    return Status::good;
}

}  // namespace argand::app
