#include "argand/assets/sheets/json_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "argand/asset_files/text_file.hpp"

namespace argand::sheets {
namespace {

using Kind = JsonValue::Kind;

[[noreturn]] void refuse_value(const JsonValue& value, const std::string& wanted) {
    const std::string name = value.key.empty() ? "this" : fmt::format("\"{}\"", value.key);
    const std::string given = value.kind == Kind::number ? fmt::format(", not {}", value.number) : "";
    throw TextError(value.line, fmt::format("{} must be {}{}", name, wanted, given));
}

// "[json.exception.parse_error.101] parse error at line 1, column 2: syntax error while parsing value - cause"
std::string plain_cause(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return std::string(message.substr(0, message.find("; last read")).substr(0, 200));
}

// The library's own trees do not know their lines, and the one that keeps order takes quadratic time.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string text) : input_(std::move(text)) {}

    JsonValue build() && {
        nlohmann::json::sax_parse(input_, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(open_.front().children.front());
    }

    bool null() { return add(start(Kind::null)); }
    bool boolean(bool value) { return add(start(Kind::boolean, value ? 1 : 0)); }
    bool number_integer(std::int64_t value) { return add(start(Kind::number, static_cast<double>(value))); }
    bool number_unsigned(std::uint64_t value) { return add(start(Kind::number, static_cast<double>(value))); }
    bool number_float(double value, const std::string& /*spelling*/) { return add(start(Kind::number, value)); }
    bool string(std::string& text) { return add(start(Kind::string, 0, std::move(text))); }
    bool binary(nlohmann::json::binary_t& /*bytes*/) { return null(); }
    bool key(std::string& name) { return key_ = std::move(name), true; }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/, const std::exception& error) {
        const std::string_view before = input_.view().substr(0, std::max<std::size_t>(position, 1) - 1);
        throw TextError(1 + static_cast<int>(std::ranges::count(before, '\n')),
                        "this is not valid JSON: " + plain_cause(error.what()),
                        static_cast<int>(before.size() - before.rfind('\n')));
    }

private:
    // That of the last letter but one that was read, since the parser reads one past the end of a number.
    int line() {
        const std::string_view text = input_.view();
        const auto unread = static_cast<std::size_t>(std::max<std::streamsize>(input_.rdbuf()->in_avail(), 0));
        for (; counted_ + unread + 1 < text.size(); ++counted_) line_ += text[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    JsonValue start(Kind kind, double number = 0, std::string text = {}) {
        if (++values_ > max_json_values)
            throw TextError(line(), fmt::format("the limit of {} values in a JSON file is passed", max_json_values));
        return {kind, line(), number, std::exchange(key_, {}), std::move(text)};
    }

    bool add(JsonValue value) { return open_.back().children.push_back(std::move(value)), true; }

    bool open(Kind kind) {
        if (open_.size() > max_json_depth)
            throw TextError(line(), fmt::format("the limit of {} levels of nesting is passed", max_json_depth));
        return open_.push_back(start(kind)), true;
    }

    bool close() {
        JsonValue whole = std::move(open_.back());
        open_.pop_back();
        return add(std::move(whole));
    }

    std::istringstream input_;
    std::vector<JsonValue> open_{1};  // The first only holds the root.
    std::string key_;
    std::size_t values_ = 0;
    std::size_t counted_ = 0;
    int line_ = 1;
};

}  // namespace

const JsonValue* JsonValue::find(std::string_view name) const {
    if (kind != Kind::object) refuse_value(*this, "an object, in braces");
    const auto member = std::ranges::find(children, name, &JsonValue::key);
    return member != children.end() && member->kind != Kind::null ? &*member : nullptr;
}

const JsonValue& JsonValue::operator[](std::string_view name) const {
    if (const JsonValue* member = find(name)) return *member;
    throw TextError(line, fmt::format("\"{}\" is missing{}", name, key.empty() ? "" : " from \"" + key + '"'));
}

bool JsonValue::as_bool() const {
    if (kind != Kind::boolean) refuse_value(*this, "true or false");
    return number != 0;
}

double JsonValue::as_number(double min, double max) const {
    if (kind != Kind::number || number < min || number > max)
        refuse_value(*this, fmt::format("a number from {} to {}", min, max));
    return number;
}

int JsonValue::as_int(int min, int max) const {
    if (kind != Kind::number || number < min || number > max || number != std::floor(number))
        refuse_value(*this, fmt::format("a whole number from {} to {}", min, max));
    return static_cast<int>(number);
}

const std::string& JsonValue::as_string() const {
    if (kind != Kind::string) refuse_value(*this, "a string");
    return text;
}

const std::vector<JsonValue>& JsonValue::items() const {
    if (kind != Kind::array && kind != Kind::object) refuse_value(*this, "an array or an object");
    return children;
}

JsonValue parse_json(std::string text) { return TreeBuilder(std::move(text)).build(); }

}  // namespace argand::sheets
