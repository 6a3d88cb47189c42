#include "argand/replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include "argand/base/error.hpp"
#include "argand/platform/files.hpp"
#include "argand/replay/default_state.hpp"
#include "argand/replay/envelope.hpp"
#include "argand/replay/kept_sources.hpp"

namespace argand {
namespace {

constexpr std::size_t max_params = 4096;
constexpr std::size_t longest_name = 4096;
constexpr std::size_t max_state_size = 65'536;
constexpr double largest = std::numeric_limits<double>::max();

/// A command's buttons, from the lowest bit of its byte to the highest.
auto buttons(Command& command) {
    auto& [left, right, up, down, focus, fire, bomb] = command.input;
    return std::array{&left, &right, &up, &down, &focus, &fire, &bomb, &command.resume};
}

bool is_wide(const StateField& field) { return field.max > std::numeric_limits<std::int32_t>::max(); }

struct FieldWriter {
    std::string bytes;

    template <class T>
    void value(const T& number) {
        bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
    }
    template <class T>
    void value(const T& number, const char* /*name*/, T /*min*/, T /*max*/) {
        value(number);
    }
    void value(const Command& command) { value(to_byte(command)); }
    void flag(bool on) { value(static_cast<std::uint8_t>(on)); }
    void point(cmplx z, const char* /*name*/) { value(z); }
    void text(std::string_view words) { value(static_cast<std::uint32_t>(words.size())), bytes += words; }
    template <class List, class Each>
    void list(const List& items, const char* /*name*/, std::size_t /*max*/, Each each) {
        value(static_cast<std::uint32_t>(items.size()));
        for (const auto& item : items) each(item);
    }
    void default_state(const CarriedState& given) {
        const CarriedState state = checked_default_state(given);
        for (std::size_t i = 0; i < state.size(); ++i)
            is_wide(default_state_fields[i]) ? value(state[i]) : value(static_cast<std::int32_t>(state[i]));
    }
};

/// Reads what FieldWriter writes, and checks every length and range.
struct FieldReader {
    std::string_view bytes;

    [[noreturn]] static void reject(const char* name) {
        throw Error(fmt::format("the replay is damaged: its {} is not valid", name));
    }
    std::string_view take(std::size_t size) {
        if (size > bytes.size()) reject("length");
        return std::exchange(bytes, bytes.substr(size)).substr(0, size);
    }
    std::size_t count(const char* name, std::size_t max) {
        std::uint32_t size = 0;
        value(size);
        if (size > std::min(max, bytes.size())) reject(name);
        return size;
    }

    template <class T>
    void value(T& number) {
        take(sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
    }
    template <class T>
    void value(T& number, const char* name, T min, T max) {
        value(number);
        if (!(number >= min && number <= max)) reject(name);
    }
    void value(Command& command) { command = to_command(static_cast<std::uint8_t>(take(1)[0])); }
    void flag(bool& on) { on = take(1)[0] != 0; }
    void point(cmplx& z, const char* name) {
        value(z);
        if (!is_finite(z)) reject(name);
    }
    // A stranger's names get printed, and must not be able to steer a terminal.
    void text(std::string& words) {
        words = take(count("name", longest_name));
        std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, '?');
    }
    template <class T, class Each>
    void list(std::vector<T>& items, const char* name, std::size_t max, Each each) {
        items.resize(count(name, max));
        for (T& item : items) each(item);
    }
    template <class Each>
    void list(ParamValues& params, const char* name, std::size_t max, Each each) {
        std::vector<std::pair<std::string, double>> pairs;
        list(pairs, name, max, each);
        params.insert(pairs.begin(), pairs.end());
    }
    void default_state(CarriedState& state) {
        for (const StateField& field : default_state_fields) {
            std::int64_t number = 0;  // No field is ever negative, so its low bytes are enough.
            std::memcpy(&number, take(is_wide(field) ? 8 : 4).data(), is_wide(field) ? 8 : 4);
            if (number < field.min || number > field.max) reject(field.name);
            state.push_back(number);
        }
    }
};

// The layout of the body, for reading and writing alike.

void transfer_setup(auto& io, auto& setup) {
    io.value(setup.seed);
    io.value(setup.difficulty, "difficulty", Difficulty::easy, Difficulty::lunatic);
    io.list(setup.params, "number of parameters", max_params, [&](auto& param) {
        io.text(param.first);
        io.value(param.second, "parameter value", -largest, largest);
    });
    io.point(setup.origin, "origin");
    io.point(setup.player, "player's place");
    io.flag(setup.cull);
    io.value(setup.bullet_limit, "bullet limit", std::size_t{1}, Setup::max_bullet_limit);
}

// What format 2 adds.
void transfer_extension(auto& io, auto& replay) {
    auto& setup = replay.start.setup;
    io.value(setup.field);
    auto& [speed, focused_speed, margin, hit_radius, graze_radius] = setup.player_spec;
    for (auto* number : {&speed, &focused_speed, &margin, &hit_radius, &graze_radius}) io.value(*number);
    auto& fixed = setup.fixed_figures;
    for (auto* flag : {&fixed.speed, &fixed.focused_speed, &fixed.margin, &fixed.hit_radius, &fixed.graze_radius})
        io.flag(*flag);
    io.text(replay.rules);
}

int oldest_format_for(const Replay& replay) {
    const Setup &setup = replay.start.setup, defaults;
    const bool is_default = setup.field == defaults.field && setup.player_spec == defaults.player_spec &&
                            setup.fixed_figures == defaults.fixed_figures && replay.rules == default_rules_name;
    return is_default ? 1 : 2;
}

void transfer_summary(auto& io, auto& summary, int stages) {
    io.value(summary.outcome, "outcome", Outcome::playing, Outcome::cleared);
    io.value(summary.stage, "last stage", 0, stages - 1);
    io.value(summary.score);
    io.value(summary.continues);
    io.value(summary.hits);
    io.value(summary.grazes);
    io.value(summary.hash);
}

void transfer(auto& io, auto& replay, int version) {
    const auto plain = [&](auto& item) { io.value(item); };
    io.value(replay.date, "date", std::int64_t{0}, std::int64_t{1} << 37);
    io.list(replay.patterns, "number of patterns", Replay::max_patterns, [&](auto& pattern) {
        io.text(pattern.name);
        io.value(pattern.hash);
    });
    io.value(replay.start.mode, "mode", Mode::game, Mode::bare);
    transfer_setup(io, replay.start.setup);
    if (version >= 2) transfer_extension(io, replay);
    if (replay.rules == default_rules_name)
        io.default_state(replay.start.state);
    else
        io.list(replay.start.state, "size of state", max_state_size, plain);
    transfer_summary(io, replay.summary, static_cast<int>(replay.patterns.size()));
    io.list(replay.commands, "number of frames", Replay::max_frames, plain);
    io.list(replay.checkpoints, "number of checkpoints", Replay::max_frames, plain);
}

void check_setup(const Setup& setup) try { static_cast<void>(checked(setup)); } catch (const Error& error) {
    throw Error(fmt::format("the replay is damaged: {}", error.what()));
}

Replay read_body(std::string_view body, int version) {
    FieldReader reader{body};
    Replay replay;
    transfer(reader, replay, version);
    check_setup(replay.start.setup);
    if (!reader.bytes.empty()) FieldReader::reject("length");
    if (replay.checkpoints.size() != replay.commands.size() / Replay::checkpoint_interval + 1)
        FieldReader::reject("number of checkpoints");
    return replay;
}

}  // namespace

std::uint8_t to_byte(Command command) {
    int byte = 0;
    for (int bit = 0; const bool* held : buttons(command)) byte |= int{*held} << bit++;
    return static_cast<std::uint8_t>(byte);
}

Command to_command(std::uint8_t byte) {
    Command command;
    for (int bit = 0; bool* held : buttons(command)) *held = (byte >> bit++ & 1) != 0;
    return command;
}

std::string encode(const Replay& replay) {
    const int version = oldest_format_for(replay);
    FieldWriter writer;
    transfer(writer, replay, version);
    read_body(writer.bytes, version);  // What would not open is refused now, not when someone comes to watch it.
    return envelope::seal(writer.bytes, version);
}

Replay decode_replay(std::string_view bytes) {
    const auto [body, version] = envelope::open(bytes);
    return read_body(body, version);
}

Replay read_replay(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, envelope::max_bytes);
    try {
        return decode_replay(bytes);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

void write_replay(const std::filesystem::path& path, const Replay& replay) {
    write_file(path, encode(replay));
    kept_sources::retain(replay);
}

}  // namespace argand
