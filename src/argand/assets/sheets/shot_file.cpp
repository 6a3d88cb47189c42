#include "argand/assets/sheets/shot_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "argand/assets/sheets/shot_tokens.hpp"
#include "argand/base/text.hpp"

namespace argand::sheets {
namespace {

using Token = ShotTokens::Token;

constexpr std::size_t max_shots = 65'536;

// As in Danmakufu, any numbers beyond those that are wanted are ignored.
std::vector<double> read_list(ShotTokens& tokens, const Token& key, std::size_t least, const char* form) {
    std::vector<double> list = tokens.numbers();
    if (list.size() < least) throw TextError(key.line, fmt::format("{} must be {}", key.text, form));
    return list;
}

ShotRect rect_of(std::span<const double> sides, double duration, int line) {
    return {std::trunc(sides[0]), std::trunc(sides[1]), std::trunc(sides[2]), std::trunc(sides[3]), duration, line};
}

// Calls `read(key)` for each word in a pair of braces.
template <class Read>
void read_block(ShotTokens& tokens, const Token& opener, Read read) {
    tokens.expect("{");
    for (int depth = 1; depth > 0;) {
        const Token token = tokens.next();
        if (token.kind == ShotTokens::Kind::end || token.text == "ShotData")
            throw TextError(opener.line, fmt::format("this {} has no closing brace", opener.text));
        depth += int{token.text == "{"} - int{token.text == "}"};
        if (depth == 1 && token.kind == ShotTokens::Kind::word) read(token);
    }
}

std::vector<ShotRect> read_animation(ShotTokens& tokens, const Token& opener) {
    std::vector<ShotRect> frames;
    read_block(tokens, opener, [&](const Token& key) {
        if (key.text != "animation_data") return;
        if (frames.size() == max_frames)
            throw TextError(key.line, fmt::format("the limit of {} frames in an animation is passed", max_frames));
        tokens.expect("=");
        const std::vector<double> list = read_list(tokens, key, 5, "(frames, left, top, right, bottom)");
        frames.push_back(rect_of(std::span(list).subspan(1), std::max(std::trunc(list[0]), 1.0), key.line));
    });
    return frames;
}

ShotCircle read_circle(ShotTokens& tokens, const Token& key) {
    const std::vector<double> list = tokens.numbers();
    if (list.size() == 2) throw TextError(key.line, "collision must be a radius, or (radius, x, y)");
    return list.size() == 1 ? ShotCircle{list[0]} : ShotCircle{list[0], list[1], list[2]};
}

void read_spin(ShotTokens& tokens, const Token& key, ShotDefinition& shot) {
    const std::vector<double> range = read_list(tokens, key, tokens.accept("rand") ? 2 : 1, "a number, or rand(a, b)");
    shot.min_spin = std::ranges::min(range);
    shot.max_spin = std::ranges::max(range);
}

bool read_flag(ShotTokens& tokens) {
    return tokens.peek().kind == ShotTokens::Kind::word ? lower_case(tokens.word()) == "true" : tokens.number() != 0;
}

void read_shot(ShotTokens& tokens, const Token& opener, ShotFile& file) {
    ShotDefinition shot{opener.line};
    std::optional<ShotRect> still;
    int id = -1;
    read_block(tokens, opener, [&](const Token& key) {
        const auto is = [&](std::string_view name) { return key.text == name && (tokens.expect("="), true); };
        if (key.text == "AnimationData") shot.frames = read_animation(tokens, key);
        if (is("id")) id = static_cast<int>(tokens.number());
        if (is("rect")) still = rect_of(read_list(tokens, key, 4, "(left, top, right, bottom)"), 1, key.line);
        if (is("collision")) shot.circles.push_back(read_circle(tokens, key));
        if (is("render")) shot.render = tokens.word();
        if (is("alpha")) shot.alpha = tokens.number();
        if (is("angular_velocity")) read_spin(tokens, key, shot);
        if (is("fixed_angle")) shot.fixed_angle = read_flag(tokens);
    });
    if (shot.frames.empty() && still) shot.frames = {*still};
    if (id >= 0) file.shots[id] = std::move(shot);
    if (file.shots.size() > max_shots)
        throw TextError(opener.line, fmt::format("the limit of {} shots in a file is passed", max_shots));
}

}  // namespace

ShotFile parse_shot_file(std::string_view bytes) {
    const std::string text = decode_text_leniently(bytes);
    ShotTokens tokens(text);
    ShotFile file;
    for (Token token = tokens.next(); token.kind != ShotTokens::Kind::end; token = tokens.next()) {
        if (token.text == "ShotData") read_shot(tokens, token, file);
        if (token.text != "shot_image" && token.text != "ShotImage") continue;
        tokens.expect("=");
        file.picture = {std::string(tokens.string()), token.line};
    }
    if (file.shots.empty()) throw TextError(1, "this is no file of shot definitions: it has no ShotData{ id = ... }");
    if (file.picture.name.empty()) throw TextError(1, "the file names no picture; add shot_image = \"./NAME.png\"");
    return file;
}

}  // namespace argand::sheets
