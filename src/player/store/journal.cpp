// After its signature, a journal is a row of records. Each begins with a letter:
//
//     h  the title and the encoded opening, as two fields; this record comes first
//     a  an attachment's name and bytes, as two fields
//     c  a command, as one byte
//
// A field is "LENGTH:BYTES".
#include "player/store/journal.hpp"

#include <fmt/format.h>

#include <charconv>
#include <random>

#include "argand/base/error.hpp"
#include "argand/platform/environment.hpp"
#include "argand/platform/folders.hpp"
#include "argand/platform/locks.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view journal_signature = "argand journal 1\n";

std::string two_field_record(char kind, std::string_view name, std::string_view bytes) {
    return fmt::format("{}{}:{}{}:{}", kind, name.size(), name, bytes.size(), bytes);
}

// Each `take` returns none where the file ends, or holds something else.
struct JournalReader {
    std::string_view rest;

    std::optional<std::string> take_field() {
        std::size_t size = 0;
        const auto [colon, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
        rest.remove_prefix(static_cast<std::size_t>(colon - rest.data()));
        if (failure != std::errc() || !rest.starts_with(':') || size >= rest.size()) return std::nullopt;
        return std::string(std::exchange(rest, rest.substr(size + 1)).substr(1, size));
    }

    std::optional<Attachment> take_two_fields(char kind) {
        if (!rest.starts_with(kind)) return std::nullopt;
        rest.remove_prefix(1);
        std::optional<std::string> name = take_field(), bytes = name ? take_field() : std::nullopt;
        return bytes ? std::optional(Attachment{std::move(*name), std::move(*bytes)}) : std::nullopt;
    }

    std::optional<Command> take_command() {
        if (!rest.starts_with('c') || rest.size() < 2) return std::nullopt;
        return to_command(static_cast<std::uint8_t>(std::exchange(rest, rest.substr(2))[1]));
    }
};

// The random part keeps it apart from every other journal, also from those that recovery has renamed.
fs::path new_journal_name() {
    return fmt::format("{}_{:08x}{}", local_time("%Y-%m-%d_%H%M%S"), std::random_device{}(), Journal::extension);
}

// The folder is private, since attachments may be an author's sources.
AppendFile create_journal(const fs::path& folder) {
    try {
        make_private_folder(folder);
    } catch (const Error& cause) {
        throw Error(fmt::format("{}: {}", folder.string(), cause.what()));
    }
    // Recovery holds this lock as it looks, so it never sees a journal that is made but not yet locked.
    const FileLock lock = lock_folder(folder);
    return AppendFile(folder / new_journal_name());
}

}  // namespace

Journal::Journal(const fs::path& folder, std::string_view title, const Replay& opening)
    : file_(create_journal(folder)) {
    write(std::string(journal_signature) + two_field_record('h', title, encode(opening)));
}

void Journal::append(Command command) { write(std::string{'c', static_cast<char>(to_byte(command))}); }

void Journal::append(const Attachment& attachment) { write(two_field_record('a', attachment.name, attachment.bytes)); }

void Journal::write(std::string_view bytes) {
    if (std::exchange(torn_, true)) return;
    file_.append(bytes);
    torn_ = false;
}

void Journal::remove() {
    std::error_code ignored;
    fs::remove(file_.path(), ignored);
}

std::optional<JournalContents> parse_journal(std::string_view bytes) {
    if (journal_signature.starts_with(bytes)) return std::nullopt;
    if (!bytes.starts_with(journal_signature)) throw Error("it is not a journal, or is from a newer Argand");
    JournalReader reader{bytes.substr(journal_signature.size())};
    const std::optional<Attachment> header = reader.take_two_fields('h');
    if (!header) return std::nullopt;
    JournalContents journal{header->name, decode_replay(header->bytes)};
    while (true) {
        if (const std::optional<Command> command = reader.take_command())
            journal.commands.push_back(*command);
        else if (std::optional<Attachment> attachment = reader.take_two_fields('a'))
            journal.attachments.push_back(std::move(*attachment));
        else
            break;
    }
    return journal.commands.empty() ? std::nullopt : std::optional(std::move(journal));
}

}  // namespace argand::app
