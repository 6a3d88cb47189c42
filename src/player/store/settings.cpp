#include "player/store/settings.hpp"

namespace argand::app {
namespace {

template <class Value>
void carry_over(const Value& before, const Value& after, Value& onto) {
    if (after != before) onto = after;
}

template <class Button>
void carry_over(const Bindings<Button>& before, const Bindings<Button>& after, Bindings<Button>& onto) {
    for (const Action action : actions)
        if (after[action] != before[action]) onto.bind(action, after[action]);
}

}  // namespace

Settings with_changes(Settings onto, const Settings& before, const Settings& after) {
    const auto carry = [&](auto... setting) { (carry_over(before.*setting, after.*setting, onto.*setting), ...); };
    carry(&Settings::difficulty, &Settings::music, &Settings::sound, &Settings::background, &Settings::reduce_effects,
          &Settings::fullscreen, &Settings::keys, &Settings::pad, &Settings::dead_zone);
    return onto;
}

}  // namespace argand::app
