#include "argand/game/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "argand/base/near_names.hpp"
#include "argand/game/game.hpp"
#include "argand/game/talk.hpp"

namespace argand {

detail::Character detail::Character::operator[](const Sited<std::string>& expression) const {
    std::vector<std::string> known;
    for (const auto& [label, picture] : expressions) {
        if (label == expression.value) return {name, picture, sprite, color, expressions};
        known.push_back(label);
    }
    throw Fault(expression.site, fmt::format("{} has no expression \"{}\"; {}", name, expression.value,
                                             suggest_names(expression.value, known)));
}

namespace game {
namespace {

constexpr std::size_t max_line_bytes = 2000;

// Either of these may be cut short with its task, as by the end of a phase.

class ShownLine {
public:
    ShownLine(Conversation& conversation, const Character& who, const std::string& text)
        : conversation_(conversation), line_(conversation.begin_line(who, text)) {}
    ShownLine(const ShownLine&) = delete;
    ShownLine& operator=(const ShownLine&) = delete;
    ~ShownLine() {
        if (showing()) conversation_.end_line();
    }

    [[nodiscard]] bool showing() const { return line_ != 0 && conversation_.line() == line_; }

private:
    Conversation& conversation_;
    int line_;
};

class HeldOpen {
public:
    explicit HeldOpen(Conversation& conversation) : conversation_(conversation) { conversation.hold_open(); }
    HeldOpen(const HeldOpen&) = delete;
    HeldOpen& operator=(const HeldOpen&) = delete;
    ~HeldOpen() { conversation_.release(); }

private:
    Conversation& conversation_;
};

// A skipped line takes a frame too, so that a loop of lines cannot run without end.
Task show_line(Conversation& conversation, Character who, std::string text, Site site) {
    while (conversation.line() != 0) co_await frames(1, site);
    const HeldOpen held(conversation);
    const ShownLine line(conversation, who, text);
    co_await frames(1, site);
    while (line.showing()) co_await frames(1, site);
}

}  // namespace

Task say(Context ctx, const Character& who, const std::string& text, Site site) {
    if (text.size() > max_line_bytes)
        throw Fault(site, fmt::format("a line may have {} bytes, and this has {}; say it in several", max_line_bytes,
                                      text.size()));
    return {show_line(Game::of(ctx, site).conversation, who, text, site), site};
}

Character hero(Context ctx, Site site) { return Game::of(ctx, site).state.hero; }

Task play_talks(Context ctx, TalkScripts scripts, Site site) {
    const HeldOpen held(Game::of(ctx, site).conversation);
    for (const auto script : scripts) {
        const TaskHandle talk = ctx.spawn(script);
        co_await talk.finished(site);
    }
}

}  // namespace game
}  // namespace argand
