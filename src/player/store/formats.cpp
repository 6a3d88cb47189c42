// The only user of toml++, which is slow to compile.
#include "player/store/formats.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <limits>
#include <set>
#include <sstream>

#include "argand/base/error.hpp"
#include "argand/base/text.hpp"
#include "argand/world/difficulty_names.hpp"

namespace argand::app {
namespace {

// Settings 2 is settings 1 with a dead zone.
constexpr int dead_zone_version = 2;

[[noreturn]] void reject(const toml::source_region& place, std::string_view cause) {
    throw Error(fmt::format("line {}: {}", place.begin.line, cause));
}

// Reads the keys of one table into variables, and leaves alone those whose key is absent.
class Fields {
public:
    explicit Fields(const toml::node& node) : table_(node.as_table()) {
        if (!table_) reject(node.source(), "a table was expected");
    }

    const toml::node* find(std::string_view key) {
        known_.insert(key);
        return table_->get(key);
    }

    template <class Value>
    void exact(std::string_view key, Value& value, std::string_view kind) {
        named<Value>(key, value, kind, [](const Value& found) { return std::optional(found); });
    }

    template <class Number>
    void number(std::string_view key, Number& value, Number min = 0, Number max = std::numeric_limits<Number>::max()) {
        named<std::int64_t>(key, value, fmt::format("a whole number from {} to {}", min, max), [&](std::int64_t found) {
            return found < min || found > max ? std::nullopt : std::optional(static_cast<Number>(found));
        });
    }

    void flag(std::string_view key, bool& value) { exact(key, value, "true or false"); }
    void difficulty(Difficulty& value) {
        named("difficulty", value, "\"easy\", \"normal\", \"hard\" or \"lunatic\"", difficulty_named);
    }

    template <class Stored = std::string, class Value, class Convert>
    void named(std::string_view key, Value& value, std::string_view kind, Convert convert) {
        const toml::node* node = find(key);
        if (!node) return;
        const std::optional<Stored> stored = node->value_exact<Stored>();
        const std::optional<Value> converted = stored ? convert(*stored) : std::nullopt;
        if (!converted) reject(node->source(), fmt::format("{} must be {}", key, kind));
        value = *converted;
    }

    template <class Read>
    void each_table(std::string_view key, Read read) {
        const toml::node* list = find(key);
        if (!list) return;
        if (!list->is_array()) reject(list->source(), fmt::format("each {0} must begin with [[{0}]]", key));
        for (const toml::node& table : *list->as_array()) read(table);
    }

    // A misspelt key would otherwise vanish at the next save.
    void refuse_the_rest() const {
        for (const auto& [key, node] : *table_)
            if (!known_.contains(key.str())) reject(node.source(), fmt::format("\"{}\" is not known", key.str()));
    }

private:
    const toml::table* table_;
    std::set<std::string_view> known_;
};

toml::table parse(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& mistake) {
        reject(mistake.source(), mistake.description());
    }
}

Fields versioned(const toml::table& file, int newest = 1) {
    Fields fields(file);
    int found = 0;
    fields.number("version", found);
    if (found == 0) throw Error("it has no version");
    if (found > newest) throw Error(fmt::format("it has version {}, from a newer Argand", found));
    return fields;
}

template <class Button, class Lookup>
void read_bindings(const toml::node* table, Bindings<Button>& bindings, std::string_view kind, Lookup lookup) {
    if (!table) return;
    Fields fields(*table);
    std::set<Button> taken;
    for (const Action action : actions) {
        const toml::node* node = fields.find(name_of(action));
        if (!node) continue;
        auto button = static_cast<Button>(0);
        fields.named(name_of(action), button, kind, lookup);
        if (!taken.insert(button).second) reject(node->source(), fmt::format("{} is bound twice", name_of(button)));
        bindings.bind(action, button);
    }
    fields.refuse_the_rest();
}

Score read_score(const toml::node& table) {
    Fields fields(table);
    Score score;
    if (!fields.find("points")) reject(table.source(), "the score has no points");
    fields.difficulty(score.difficulty);
    fields.number("points", score.points);
    fields.number("stage", score.stage);
    fields.flag("cleared", score.cleared);
    fields.number("continues", score.continues);
    fields.exact("date", score.date, "text");
    fields.exact("replay", score.replay, "text");
    fields.refuse_the_rest();
    return score;
}

void read_card(const toml::node& table, History& history) {
    Fields fields(table);
    CardKey key;
    CardTally tally;
    if (!fields.find("name")) reject(table.source(), "the card has no name");
    fields.exact("name", key.card, "text");
    fields.exact("ship", key.ship, "text");
    fields.difficulty(key.difficulty);
    fields.flag("practice", key.practice);
    fields.number("tries", tally.tries, 0, CardTally::max);
    fields.number("captures", tally.captures, 0, CardTally::max);
    fields.refuse_the_rest();
    history.add(key, tally);
}

// toml++ recurses for each dot in a key, so a large file must not be one line.
void refuse_long_lines(std::string_view text) {
    constexpr std::size_t max_line = 2000;
    for (std::size_t number = 1; const std::string_view line : lines_of(text)) {
        if (line.size() > max_line) throw Error(fmt::format("line {}: it has over {} bytes", number, max_line));
        ++number;
    }
}

std::optional<WindowSize> read_window_size(const toml::node* table) {
    if (!table) return {};
    Fields fields(*table);
    WindowSize size;
    fields.number("width", size.width, 1, WindowSize::max_side);
    fields.number("height", size.height, 1, WindowSize::max_side);
    fields.flag("maximized", size.maximized);
    fields.refuse_the_rest();
    if (size.width == 0 || size.height == 0) reject(table->source(), "the window needs a width and a height");
    return size;
}

toml::table table_of(const WindowSize& size) {
    return toml::table{{"width", size.width}, {"height", size.height}, {"maximized", size.maximized}};
}

template <class Button>
toml::table table_of(const Bindings<Button>& bindings) {
    toml::table table;
    for (const Action action : actions) table.insert(name_of(action), name_of(bindings[action]));
    return table;
}

toml::table table_of(const Score& score) {
    return toml::table{{"difficulty", name_of(score.difficulty)},
                       {"points", score.points},
                       {"stage", score.stage},
                       {"cleared", score.cleared},
                       {"continues", score.continues},
                       {"date", score.date},
                       {"replay", score.replay}};
}

std::string text_of(const toml::table& table, int version = 1, toml::format_flags flags = toml::format_flags::none) {
    std::ostringstream text;
    text << "version = " << version << "\n\n" << toml::toml_formatter(table, flags) << '\n';
    return text.str();
}

}  // namespace

// It is written in the oldest version that can hold it, so that an older Argand goes on sharing the file.
std::string to_text(const Settings& settings) {
    toml::table table{{"difficulty", name_of(settings.difficulty)},
                      {"music", settings.music},
                      {"sound", settings.sound},
                      {"background", settings.background},
                      {"reduce_effects", settings.reduce_effects},
                      {"fullscreen", settings.fullscreen},
                      {"keyboard", table_of(settings.keys)},
                      {"gamepad", table_of(settings.pad)}};
    if (settings.dead_zone == Settings{}.dead_zone) return text_of(table);
    table.insert("dead_zone", settings.dead_zone);
    return text_of(table, dead_zone_version);
}

std::string to_text(const Scores& scores) {
    toml::array list;
    for (const Difficulty difficulty : difficulties)
        for (const Score& score : scores.on(difficulty)) list.push_back(table_of(score));
    return text_of(toml::table{{"score", std::move(list)}});
}

std::string to_text(const History& history) {
    toml::array list;
    for (const auto& [key, tally] : history.tallies())
        list.push_back(toml::table{{"name", key.card},
                                   {"ship", key.ship},
                                   {"difficulty", name_of(key.difficulty)},
                                   {"practice", key.practice},
                                   {"tries", tally.tries},
                                   {"captures", tally.captures}});
    return text_of(toml::table{{"card", std::move(list)}}, 1, toml::format_flags::allow_unicode_strings);
}

std::string to_text(const WindowSizes& sizes) {
    toml::table table;
    if (sizes.game) table.insert("game", table_of(*sizes.game));
    if (sizes.workbench) table.insert("workbench", table_of(*sizes.workbench));
    return text_of(table);
}

Settings parse_settings(std::string_view text) {
    const toml::table file = parse(text);
    Fields fields = versioned(file, dead_zone_version);
    Settings settings;
    fields.difficulty(settings.difficulty);
    fields.number("music", settings.music, 0, 100);
    fields.number("sound", settings.sound, 0, 100);
    fields.number("background", settings.background, 0, 100);
    fields.number("dead_zone", settings.dead_zone, Settings::min_dead_zone, Settings::max_dead_zone);
    fields.flag("reduce_effects", settings.reduce_effects);
    fields.flag("fullscreen", settings.fullscreen);
    read_bindings(fields.find("keyboard"), settings.keys, "a key's name, such as \"Left Shift\"", key_named);
    read_bindings(fields.find("gamepad"), settings.pad, "a button's name, such as \"dpup\"", pad_button_named);
    fields.refuse_the_rest();
    return settings;
}

Scores parse_scores(std::string_view text) {
    const toml::table file = parse(text);
    Fields fields = versioned(file);
    Scores scores;
    fields.each_table("score", [&](const toml::node& table) { scores.add(read_score(table)); });
    fields.refuse_the_rest();
    return scores;
}

History parse_history(std::string_view text) {
    refuse_long_lines(text);
    const toml::table file = parse(text);
    Fields fields = versioned(file);
    History history;
    fields.each_table("card", [&](const toml::node& table) { read_card(table, history); });
    fields.refuse_the_rest();
    return history;
}

WindowSizes parse_window_sizes(std::string_view text) {
    const toml::table file = parse(text);
    Fields fields = versioned(file);
    const WindowSizes sizes{read_window_size(fields.find("game")), read_window_size(fields.find("workbench"))};
    fields.refuse_the_rest();
    return sizes;
}

}  // namespace argand::app
