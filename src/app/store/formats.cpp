// The only user of toml++, which is slow to compile.
#include "app/store/formats.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <limits>
#include <set>
#include <sstream>

#include "app/cli/text.hpp"
#include "argand/base/error.hpp"

namespace argand::app {
namespace {

constexpr int version = 1;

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
    void number(std::string_view key, Number& value, Number most = std::numeric_limits<Number>::max()) {
        named<std::int64_t>(key, value, fmt::format("a whole number from 0 to {}", most), [&](std::int64_t found) {
            return found < 0 || found > most ? std::nullopt : std::optional(static_cast<Number>(found));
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

Fields versioned(const toml::table& file) {
    Fields fields(file);
    int found = 0;
    fields.number("version", found);
    if (found == 0) throw Error("it has no version");
    if (found > version) throw Error(fmt::format("it has version {}, from a newer Argand", found));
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
        Button button{};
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

std::string text_of(const toml::table& table) {
    std::ostringstream text;
    text << "version = " << version << "\n\n" << toml::toml_formatter(table, toml::format_flags::none) << '\n';
    return text.str();
}

}  // namespace

std::string to_text(const Settings& settings) {
    return text_of(toml::table{{"difficulty", name_of(settings.difficulty)},
                               {"music", settings.music},
                               {"sound", settings.sound},
                               {"background", settings.background},
                               {"reduce_effects", settings.reduce_effects},
                               {"fullscreen", settings.fullscreen},
                               {"keyboard", table_of(settings.keys)},
                               {"gamepad", table_of(settings.pad)}});
}

std::string to_text(const Scores& scores) {
    toml::array list;
    for (const Difficulty difficulty : difficulties)
        for (const Score& score : scores.on(difficulty)) list.push_back(table_of(score));
    return text_of(toml::table{{"score", std::move(list)}});
}

Settings parse_settings(std::string_view text) {
    const toml::table file = parse(text);
    Fields fields = versioned(file);
    Settings settings;
    fields.difficulty(settings.difficulty);
    fields.number("music", settings.music, 100);
    fields.number("sound", settings.sound, 100);
    fields.number("background", settings.background, 100);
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
    if (const toml::node* list = fields.find("score")) {
        if (!list->is_array()) reject(list->source(), "each score must begin with [[score]]");
        for (const toml::node& table : *list->as_array()) scores.add(read_score(table));
    }
    fields.refuse_the_rest();
    return scores;
}

}  // namespace argand::app
